<script lang="ts">
  import type { Detail } from "../../bindings/words";
  import Figures from "../../kit/Figures.svelte";
  import { dateAndTime, number } from "../../kit/format";
  import type { Figure } from "../../kit/game";
  import { text } from "../../text/words";
  import { goal, hunt as huntText } from "../../text/words-goals";
  import Quest from "../goal/Quest.svelte";
  import Honours from "./Honours.svelte";

  const { detail, fresh }: { detail: Detail; fresh: boolean } = $props();
  const { facts: names } = text.result;

  const onlyHinted = $derived(
    detail.hunt && detail.hunt.found === detail.hunt.total && detail.hunt.hints > 0,
  );

  const facts = $derived.by((): Figure[] => {
    const { summary: game, bestWord, hunt, rush } = detail;
    if (hunt) {
      return [
        [text.play.score, number(game.score)],
        [huntText.bonusWords, number(hunt.bonus)],
        [huntText.hints, number(hunt.hints)],
      ];
    }
    const always: Figure[] = [
      [names.words, number(game.wordCount)],
      [names.bestWord, bestWord ? `${bestWord.word} (${bestWord.points})` : names.none],
    ];
    if (rush) return always;
    return [
      ...always,
      [names.possible, text.points(detail.possible)],
      [names.size, text.square(game.size)],
      [names.minutes, game.minutes ? number(game.minutes) : names.noClock],
      [names.rerolls, number(game.rerolls)],
    ];
  });
</script>

<div class="card stack">
  <Honours
    goal={detail.goal}
    next={onlyHinted ? huntText.flawless : goal.short(detail.goal)}
    {fresh}
  />
  {#if detail.rush}
    <Quest theme={detail.rush.theme} quest={detail.rush.quest} />
  {:else if detail.hunt?.longest}
    <Quest theme={null} quest={[detail.hunt.longest]} />
  {/if}
  <Figures figures={facts} />
  {#if !fresh}<p class="soft">{names.played(dateAndTime(detail.summary.endedAt))}</p>{/if}
</div>

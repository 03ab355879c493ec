<script lang="ts">
  import type { Detail } from "../../bindings/words";
  import Figures from "../../kit/Figures.svelte";
  import { dateAndTime, number } from "../../kit/format";
  import type { Figure } from "../../kit/game";
  import { t } from "../../text";
  import Quest from "../goal/Quest.svelte";
  import { shortOfRank } from "../goal/wording";
  import { square } from "../names";
  import { languageOf } from "../language";
  import Honours from "./Honours.svelte";

  const { detail, fresh }: { detail: Detail; fresh: boolean } = $props();

  const language = $derived(languageOf(detail.setup.lexicon));
  const onlyHinted = $derived(
    detail.hunt && detail.hunt.found === detail.hunt.total && detail.hunt.hints > 0,
  );

  const figures = $derived.by((): Figure[] => {
    const { summary: game, bestWord, possible, hunt, rush } = detail;
    if (hunt) {
      return [
        [t("words-play-score"), number(game.score)],
        [t("words-hunt-bonus-words"), number(hunt.bonus)],
        [t("words-hunt-hints"), number(hunt.hints)],
      ];
    }
    const always: Figure[] = [
      [t("words-figure-words"), number(game.wordCount)],
      [
        t("words-figure-best-word"),
        bestWord ? `${bestWord.word} (${bestWord.points})` : t("words-figure-none"),
      ],
    ];
    if (rush) return always;
    return [
      ...always,
      [
        t("words-figure-possible"),
        possible === null ? "–" : t("words-points", { count: possible }),
      ],
      [t("words-figure-size"), square(game.size)],
      [t("words-figure-minutes"), game.minutes ? number(game.minutes) : t("words-figure-no-clock")],
      [t("words-figure-rerolls"), number(game.rerolls)],
    ];
  });
</script>

<div class="card stack">
  <Honours
    goal={detail.goal}
    next={onlyHinted ? t("words-hunt-flawless") : shortOfRank(detail.goal)}
    {fresh}
  />
  {#if detail.rush}
    <Quest theme={detail.rush.theme} quest={detail.rush.quest} {language} />
  {:else if detail.hunt?.longest}
    <Quest theme={null} quest={[detail.hunt.longest]} {language} />
  {/if}
  <Figures {figures} />
  {#if !fresh}<p class="soft">
      {t("words-figure-played", { when: dateAndTime(detail.summary.endedAt) })}
    </p>{/if}
</div>

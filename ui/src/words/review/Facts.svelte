<script lang="ts">
  import type { Detail } from "../../bindings/words";
  import Figures from "../../kit/Figures.svelte";
  import { dateAndTime, number } from "../../kit/format";
  import type { Figure } from "../../kit/game";
  import Meter from "../../kit/Meter.svelte";
  import { text } from "../../text/words";

  const { detail }: { detail: Detail } = $props();
  const { facts: names } = text.result;

  const { summary: game, bestWord } = $derived(detail);
  const facts = $derived<Figure[]>([
    [names.words, number(game.wordCount)],
    [names.bestWord, bestWord ? `${bestWord.word} (${bestWord.points})` : names.none],
    [names.possible, text.points(detail.possible)],
    [names.size, text.square(game.size)],
    [names.minutes, game.minutes ? number(game.minutes) : names.noClock],
    [names.rerolls, number(game.rerolls)],
  ]);
</script>

<div class="card stack">
  <div class="common">
    <span class="soft">{text.result.commonFound}</span>
    <strong>{text.result.of(game.commonFound, game.commonTotal)}</strong>
  </div>
  <Meter share={game.commonFound / (game.commonTotal || 1)} />
  <Figures figures={facts} />
  <p class="soft">{names.played(dateAndTime(game.endedAt))}</p>
</div>

<style>
  .common {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5em;
  }
  strong {
    font-size: 1.4em;
    line-height: 1.1;
  }
</style>

<!-- The play screen's places: in a column on an upright screen, and around the board on a wide one. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Tween } from "svelte/motion";
  import type { BlocksBoard } from "../../bindings/blocks";
  import AppOffer from "../../kit/AppOffer.svelte";
  import { number } from "../../kit/format";
  import Meter from "../../kit/Meter.svelte";
  import { reducedMotion } from "../../kit/motion";

  interface Props {
    title: string;
    score: number;
    /** How full the bar is. From 1 up it is green. */
    share: number;
    board: BlocksBoard;
    /** The caption is a paragraph, which needs a wider place beside the board. */
    wordy?: boolean;
    /** Beside the score. */
    award?: Snippet;
    corner: Snippet;
    caption: Snippet;
    bar: Snippet;
    children: Snippet;
  }
  const {
    title,
    score,
    share,
    board,
    wordy = false,
    award,
    corner,
    caption,
    bar,
    children,
  }: Props = $props();

  const counted = Tween.of(() => score, { duration: () => (reducedMotion() ? 0 : 350) });
</script>

<main
  class={["play-text", { wordy }]}
  style:--aspect={(board.width + 0.32) / (board.height + 0.32)}
>
  <header>
    <h1>{title}</h1>
    <div class="figure">
      <p class="score numeric">{number(reducedMotion() ? score : Math.round(counted.current))}</p>
      {@render award?.()}
    </div>
  </header>
  <div class="corner">
    <div class="offer"><AppOffer /></div>
    {@render corner()}
  </div>
  <div class="progress">
    <Meter {share} colour={share >= 1 ? "var(--good)" : "var(--accent)"} />
    {@render caption()}
  </div>
  <div class="stage">{@render children()}</div>
  <div class="bar">{@render bar()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template:
      "figures corner" auto
      "progress progress" auto
      "stage stage" minmax(0, 1fr)
      "bar bar" auto / minmax(0, 1fr) auto;
    gap: min(var(--gap), 1.1vh) var(--gap);
    height: 100%;
    max-width: max(24em, 100vh * var(--aspect));
    margin: auto;
    padding: min(var(--gutter), 1.6vh) var(--gutter);
    overflow: hidden;
  }
  header {
    grid-area: figures;
  }
  h1 {
    color: var(--ink-soft);
    font-size: 0.95em;
    font-weight: 500;
  }
  .figure {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.5em;
  }
  .score {
    font-size: clamp(1.7em, 4.2vh, 2.2em);
    font-weight: 700;
    line-height: 1;
  }
  .corner {
    grid-area: corner;
    position: relative;
    display: flex;
    justify-content: flex-end;
    gap: var(--gap);
  }
  /* Out of the flow, so that nothing moves as it goes. */
  .offer {
    position: absolute;
    inset: 0 100% auto auto;
    width: max-content;
  }
  .progress {
    grid-area: progress;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }
  .stage {
    grid-area: stage;
    position: relative;
  }
  .bar {
    grid-area: bar;
    display: flex;
    gap: var(--gap);
  }
  @media (min-aspect-ratio: 5/4) {
    main {
      --least-side: min(clamp(9.5em, 20vw, 14em), max(6.6em, 22vw));
      --side: minmax(var(--least-side), 1fr);
      /* A card too large for a narrow stage spreads over the buttons beside it. */
      --card-room: min(21em, 100% + var(--gutter) + var(--least-side));
      --stage: max(21em, (100vh - 2 * var(--gutter)) * var(--aspect));
      grid-template:
        "figures stage corner" auto
        "progress stage ." minmax(0, 1fr)
        "progress stage bar" auto
        / var(--left, var(--side)) minmax(0, var(--stage)) var(--side);
      gap: var(--gap) var(--gutter);
      max-width: calc(var(--stage) + 30em + 4 * var(--gutter));
      padding: var(--gutter);
    }
    .wordy {
      --left: minmax(max(var(--least-side), 10.5em), 1fr);
    }
    h1 {
      font-size: 1.15em;
    }
    .score {
      font-size: clamp(2em, 7vh, 3.4em);
    }
    .corner {
      align-self: start;
    }
    .offer {
      inset: 100% 0 auto auto;
    }
    .progress {
      gap: 0.6em;
    }
    .bar {
      flex-wrap: wrap;
      justify-content: flex-end;
    }
    .bar > :global(.readout) {
      order: -1;
      flex-basis: 100%;
    }
  }
</style>

<!-- One tile, one em wide. Its props are plain values, so a drag redraws only the tiles it changes. -->
<script lang="ts">
  import { text, tileFace } from "../text/words";

  interface Props {
    tile: number;
    letters: string;
    playable: boolean;
    focusable: boolean;
    chosen: boolean;
    /** The first of a path that is shown with its direction. */
    start: boolean;
    next: boolean;
    faded: boolean;
    hinted: boolean;
  }
  const { tile, letters, playable, focusable, chosen, start, next, faded, hinted }: Props =
    $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it has one only as a gridcell) -->
<div
  class={["tile", { playable, chosen, start, next, faded, hinted }]}
  role={playable ? "gridcell" : null}
  tabindex={playable ? (focusable ? 0 : -1) : null}
  aria-label={playable ? text.play.tile(letters, { next, faded, hinted }) : null}
  aria-selected={playable ? chosen : null}
  data-tile={tile}
>
  <span class={{ wide: letters.length > 1 }}>{tileFace(letters)}</span>
</div>

<style>
  /* Nothing here is positioned, and marks are backgrounds: 64 layers would make a drag stutter. */
  .tile {
    --fill: var(--tile);
    --edge: var(--tile-edge);
    --dot: none;
    --ring: none;
    flex: none;
    width: 0.89em;
    height: 0.89em;
    margin: 0.055em;
    border-radius: 0.18em;
    outline: none;
    background: var(--dot), var(--ring), var(--fill);
    box-shadow: inset 0 -0.07em 0 var(--edge);
    color: var(--tile-ink);
  }
  span {
    display: block;
    font-size: 0.52em;
    font-weight: 650;
    line-height: 1.58;
    text-align: center;
  }
  .wide {
    font-size: 0.44em;
    line-height: 1.87;
  }
  .faded {
    --fill: #9298a6;
    --edge: #737988;
    transform: scale(0.88);
  }
  /* A dot, so that blue isn't the only sign. */
  .next {
    --fill: var(--tile-eligible);
    --edge: var(--tile-eligible-edge);
    --dot: radial-gradient(circle at 85% 15%, #2457d6 0.036em, transparent 0.045em);
  }
  .next.faded {
    --fill: #8ea2c8;
    --edge: #6f83ab;
  }
  .chosen {
    --fill: var(--tile-chosen);
    --edge: var(--tile-chosen-edge);
  }
  .playable.chosen {
    transform: translateY(0.015em) scale(0.94);
  }
  .hinted,
  .start {
    --mark: #17753f;
    --ring: radial-gradient(
      circle at 50% 46%,
      transparent 0.3em,
      var(--mark) 0.308em 0.346em,
      transparent 0.354em
    );
  }
  .start {
    --mark: #a84a00;
  }
  .tile:focus-visible {
    box-shadow:
      inset 0 0 0 0.05em #2457d6,
      0 0 0 0.045em #ffffff;
  }
</style>

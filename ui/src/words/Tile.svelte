<!-- One tile, one em wide. `marks.ts` gives it its other classes, and its label. -->
<script lang="ts">
  import { t } from "../text";
  import type { TileNote } from "./notes";

  interface Props {
    tile: number;
    face: string;
    language: string;
    note?: TileNote;
    playable: boolean;
    /** It only covers a tile that is marked. */
    copy: boolean;
    focusable: boolean;
  }
  const { tile, face, language, note, playable, copy, focusable }: Props = $props();

  /** Whether it has a mark above it, which needs headroom. */
  const marked = $derived(/[\u0300-\u030c]/.test(face.normalize("NFD")));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it has one only as a gridcell) -->
<div
  class="tile"
  data-cursor={focusable || null}
  role={playable ? "gridcell" : null}
  tabindex={playable ? (focusable ? 0 : -1) : null}
  data-tile={copy ? null : tile}
  data-figure={note?.figure}
  data-bonus={note?.bonus}
  data-tag={note?.bonus && t(`words-bonus-tag-${note.bonus}`)}
>
  <span lang={language} class={{ wide: face.length > 1, marked }}>{face}</span>
</div>

<style>
  /* What a drag changes is only paint, and isn't inherited: no layer, no layout, no variable. */
  .tile {
    flex: none;
    width: 0.89em;
    height: 0.89em;
    margin: 0.055em;
    border-radius: 0.18em;
    outline: none;
    background-color: var(--tile);
    box-shadow: inset 0 -0.07em 0 var(--tile-edge);
    color: var(--tile-ink);
  }
  .tile:is([data-figure], [data-bonus]) {
    position: relative;
  }
  .tile[data-figure]::after,
  .tile[data-bonus]::before {
    position: absolute;
    font-size: max(0.17em, 10px);
    font-weight: 650;
    line-height: 1;
  }
  .tile[data-figure]::after {
    content: attr(data-figure);
    right: 0.45em;
    bottom: 0.56em;
    color: #434959;
  }
  .tile[data-bonus]::before {
    content: attr(data-tag);
    top: -0.2em;
    left: -0.2em;
    padding: 0.22em 0.42em;
    border-radius: 0.6em;
    background: var(--tag);
    color: #ffffff;
    box-shadow: 0 0 0 0.12em var(--tray);
  }
  [data-bonus="doubleLetter"] {
    --tag: #17753f;
    --tile: #dcf3e0;
    --tile-edge: #94cba2;
  }
  [data-bonus="tripleLetter"] {
    --tag: #7436c4;
    --tile: #eee0ff;
    --tile-edge: #bfa1e8;
  }
  [data-bonus="doubleWord"] {
    --tag: #c22f2a;
    --tile: #ffddd6;
    --tile-edge: #eda295;
  }
  span {
    display: block;
    font-size: 0.52em;
    font-weight: 650;
    line-height: 1.58;
    text-align: center;
  }
  .marked {
    font-size: 0.48em;
    line-height: 1.82;
  }
  .wide {
    font-size: 0.44em;
    line-height: 1.87;
  }
  .tile:global(.faded) {
    background-color: #9298a6;
    box-shadow: inset 0 -0.07em 0 #737988;
    scale: 0.88;
    transition: scale 0.4s ease-out;
  }
  /* A dot, so that blue isn't the only sign. */
  .tile:global(.next) {
    background-color: var(--tile-eligible);
    background-image: radial-gradient(circle at 85% 15%, #2457d6 0.036em, transparent 0.045em);
    box-shadow: inset 0 -0.07em 0 var(--tile-eligible-edge);
  }
  .tile:global(.next.faded) {
    background-color: #8ea2c8;
    box-shadow: inset 0 -0.07em 0 #6f83ab;
  }
  /* Pressed in: the edge shows at the top. */
  .tile:global(.chosen) {
    background-color: var(--tile-chosen);
    box-shadow: inset 0 0.06em 0 var(--tile-chosen-edge);
  }
  .tile:global(:is(.hinted, .start)) span {
    --mark: #17753f;
    background: radial-gradient(
      circle closest-side,
      transparent 73%,
      var(--mark) 75% 84%,
      transparent 86%
    );
  }
  .tile:global(.start) span {
    --mark: #a84a00;
  }
  /* In `:is()`, so that a browser without `:has()` drops only the ring on a tile's copy. */
  .tile:is([role]:focus-visible, :global(.tiles:has(:focus-visible) + .trail [data-cursor])) {
    box-shadow:
      inset 0 0 0 0.05em #2457d6,
      0 0 0 0.045em #ffffff;
  }
</style>

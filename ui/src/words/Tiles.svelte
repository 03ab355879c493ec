<!-- Draws a board, as large as its box allows. It knows no rules and handles no input. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import type { Grid } from "../bindings/words";
  import { text, tileFace } from "../text/words";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    grid: Grid;
    path?: readonly number[];
    /** The tiles that may come next. */
    next?: readonly number[];
    faded?: readonly number[];
    hinted?: readonly number[];
    /** Marks where the path starts, and which way it runs. */
    directed?: boolean;
    /** The tile that the arrow keys are on. Without one, the board is a picture. */
    cursor?: number;
    element?: HTMLDivElement;
  }
  let {
    grid,
    path = [],
    next = [],
    faded = [],
    hinted = [],
    directed = false,
    cursor,
    element = $bindable(),
    ...rest
  }: Props = $props();

  /** The tray's rim, in tiles. */
  const RIM = 0.1;

  let boxWidth = $state(0);
  let boxHeight = $state(0);
  const columns = $derived(grid.width);
  const height = $derived(grid.letters.length / columns);
  const rows = $derived(
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: columns }, (_, x) => y * columns + x),
    ),
  );
  const size = $derived(Math.min(boxWidth / (columns + 2 * RIM), boxHeight / (height + 2 * RIM)));
  const playable = $derived(cursor !== undefined);

  const centres = $derived(
    path.map((tile) => ({ x: (tile % columns) + 0.5, y: Math.floor(tile / columns) + 0.47 })),
  );
  const arrows = $derived(
    centres.slice(1).map((to, index) => {
      const from = centres[index] ?? to;
      const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      return `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`;
    }),
  );
</script>

<div class="box" bind:clientWidth={boxWidth} bind:clientHeight={boxHeight}>
  <div class={["tray", { playable }]} style:font-size="{size}px" style:padding="{RIM}em">
    <div class="tiles" role={playable ? "grid" : "img"} {...rest} bind:this={element}>
      {#each rows as row, y (y)}
        <div class="row" role={playable ? "row" : null}>
          {#each row as tile (tile)}
            {const letters = $derived(grid.letters[tile] ?? "")}
            {const notes = $derived({
              next: next.includes(tile),
              faded: faded.includes(tile),
              hinted: hinted.includes(tile),
            })}
            {const chosen = $derived(path.includes(tile))}
            <div
              class={["tile", notes, { chosen, start: directed && path[0] === tile }]}
              {...playable && {
                role: "gridcell",
                tabindex: tile === cursor ? 0 : -1,
                "aria-label": text.play.tile(letters, notes),
                "aria-selected": chosen,
              }}
              data-tile={tile}
            >
              <span class="face"></span>
              <span class={["letter", { wide: letters.length > 1 }]}>{tileFace(letters)}</span>
            </div>
          {/each}
        </div>
      {/each}
    </div>
    <svg viewBox="{-RIM} {-RIM} {columns + 2 * RIM} {height + 2 * RIM}" aria-hidden="true">
      <polyline points={centres.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {#if directed}
        {#each arrows as transform, index (index)}
          <path d="M-.09-.13 .13 0-.09 .13Z" {transform} />
        {/each}
      {/if}
    </svg>
  </div>
</div>

<style>
  .box {
    position: relative;
    width: 100%;
    height: 100%;
  }
  /* One em is one tile. Out of the flow, so that the box's size never depends on it. */
  .tray {
    position: absolute;
    top: 50%;
    left: 50%;
    border-radius: 0.27em;
    background: var(--tray);
    transform: translate(-50%, -50%);
  }
  .playable {
    cursor: pointer;
    touch-action: none;
  }
  .row {
    display: flex;
  }
  .tile {
    --fill: var(--tile);
    --edge: var(--tile-edge);
    position: relative;
    flex: none;
    width: 1em;
    height: 1em;
    outline: none;
  }
  .face {
    position: absolute;
    inset: 0.055em;
    border-radius: 0.18em;
    background: var(--fill);
    box-shadow: inset 0 -0.07em 0 var(--edge);
    transition: transform 0.09s ease-out;
  }
  .letter {
    position: absolute;
    inset: 0 0 7%;
    z-index: 2;
    display: grid;
    place-items: center;
    color: var(--tile-ink);
    font-size: 0.52em;
    font-weight: 650;
    line-height: 1;
  }
  .wide {
    font-size: 0.44em;
  }
  .faded {
    --fill: #9298a6;
    --edge: #737988;
  }
  .faded .face {
    transform: scale(0.88);
  }
  .next {
    --fill: var(--tile-eligible);
    --edge: var(--tile-eligible-edge);
  }
  .next.faded {
    --fill: #8ea2c8;
    --edge: #6f83ab;
  }
  /* A dot, so that blue isn't the only sign. */
  .next .face::before {
    content: "";
    position: absolute;
    top: 0.09em;
    right: 0.09em;
    width: 0.08em;
    height: 0.08em;
    border-radius: 50%;
    background: #2457d6;
  }
  .chosen {
    --fill: var(--tile-chosen);
    --edge: var(--tile-chosen-edge);
  }
  .playable .chosen .face {
    transform: translateY(0.015em) scale(0.94);
  }
  .hinted .face::after,
  .start .face::after {
    content: "";
    position: absolute;
    inset: 0.06em 0.095em 0.13em;
    border: 0.045em solid #17753f;
    border-radius: 50%;
  }
  .start .face::after {
    border-color: #a84a00;
  }
  .tile:focus-visible .face {
    box-shadow:
      inset 0 0 0 0.05em #2457d6,
      0 0 0 0.045em #ffffff;
  }
  svg {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  polyline {
    fill: none;
    stroke: #f08c00;
    stroke-width: 0.17;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.62;
  }
  path {
    fill: #a84a00;
    stroke: #fff3d6;
    stroke-width: 0.03;
    stroke-linejoin: round;
  }
</style>

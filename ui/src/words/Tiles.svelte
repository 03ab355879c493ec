<!-- Draws a board, as large as its box allows. It knows no rules and handles no input. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import type { Grid } from "../bindings/words";
  import Tile from "./Tile.svelte";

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
  /** Half the length of a link between two tiles, which stops short of their letters. */
  const [STRAIGHT_LINK, DIAGONAL_LINK] = [0.16, 0.28];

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
  const steps = $derived(
    centres.slice(1).map((to, index) => {
      const from = centres[index] ?? to;
      const [x, y] = [to.x - from.x, to.y - from.y];
      const place = `translate(${from.x + x / 2} ${from.y + y / 2})`;
      const transform = `${place} rotate(${(Math.atan2(y, x) * 180) / Math.PI})`;
      return { transform, reach: x && y ? DIAGONAL_LINK : STRAIGHT_LINK };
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
            <Tile
              {tile}
              {letters}
              {playable}
              focusable={tile === cursor}
              chosen={path.includes(tile)}
              start={directed && path[0] === tile}
              next={next.includes(tile)}
              faded={faded.includes(tile)}
              hinted={hinted.includes(tile)}
            />
          {/each}
        </div>
      {/each}
    </div>
    <svg viewBox="{-RIM} {-RIM} {columns + 2 * RIM} {height + 2 * RIM}" aria-hidden="true">
      {#each steps as { transform, reach }, index (index)}
        <line x1={-reach} x2={reach} {transform} />
        {#if directed}<path d="M-.09-.13 .13 0-.09 .13Z" {transform} />{/if}
      {/each}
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
    /* A row in which nothing changes is not painted again. */
    isolation: isolate;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  line {
    stroke: #f08c00;
    stroke-width: 0.17;
    stroke-linecap: round;
  }
  path {
    fill: #a84a00;
    stroke: #fff3d6;
    stroke-width: 0.03;
    stroke-linejoin: round;
  }
</style>

<!-- Draws a board, as large as its box allows. It knows no rules and handles no input. -->
<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import type { HTMLAttributes } from "svelte/elements";
  import type { Grid } from "../bindings/words";
  import { tileFace } from "./face";
  import { arrows, links } from "./links";
  import { classMarker, labelMarker } from "./marks";
  import type { TileNote } from "./notes";
  import Tile from "./Tile.svelte";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    grid: Grid;
    path?: readonly number[];
    /** The tiles that may come next. */
    next?: readonly number[];
    faded?: readonly number[];
    hinted?: readonly number[];
    notes?: readonly TileNote[];
    /** Marks where the path starts, and which way it runs. */
    directed?: boolean;
    /** The tile that the arrow keys are on. Without one, the board is a picture. */
    cursor?: number;
    /** Attached to the layer that shows the path. */
    trail?: Attachment<HTMLElement>;
    element?: HTMLDivElement;
  }
  let {
    grid,
    path = [],
    next = [],
    faded = [],
    hinted = [],
    notes = [],
    directed = false,
    cursor,
    trail,
    element = $bindable(),
    ...rest
  }: Props = $props();

  /** The tray's rim, in tiles. */
  const RIM = 0.1;

  let covers = $state<HTMLElement>();
  let boxWidth = $state(0);
  let boxHeight = $state(0);
  // Each reply brings a copy of the grid, which as a string shows that nothing has changed.
  const spelling = $derived(grid.letters.join());
  const language = $derived(grid.language ?? "en");
  const faces = $derived(spelling.split(",").map((letters) => tileFace(letters, language)));
  const columns = $derived(grid.width);
  const height = $derived(faces.length / columns);
  const rows = $derived(
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: columns }, (_, x) => y * columns + x),
    ),
  );
  const size = $derived(Math.min(boxWidth / (columns + 2 * RIM), boxHeight / (height + 2 * RIM)));
  const playable = $derived(cursor !== undefined);

  const start = $derived(directed ? path.slice(0, 1) : []);
  const marks = $derived({ chosen: path, start, next, faded, hinted });

  $effect(() => {
    // Marking starts afresh on other tiles.
    void faces;
    const [mark, markCovers] = [classMarker(element), classMarker(covers)];
    $effect(() => mark(playable ? { faded, hinted } : marks));
    $effect(() => markCovers(marks));
  });

  $effect(() => {
    if (!playable) return;
    const said = notes.map((note) => note.said);
    const label = labelMarker(element, faces, said);
    $effect(() => label(marks));
  });
</script>

{#snippet tiles(copy: boolean)}
  {#each rows as row, y (y)}
    <div class="row" role={playable && !copy ? "row" : null}>
      {#each row as tile (tile)}
        <Tile
          {tile}
          face={faces[tile] ?? ""}
          {language}
          note={notes[tile]}
          playable={playable && !copy}
          {copy}
          focusable={tile === cursor}
        />
      {/each}
    </div>
  {/each}
{/snippet}

<div class="box" bind:clientWidth={boxWidth} bind:clientHeight={boxHeight}>
  <!-- Until the box is measured, laying the tiles out would be wasted. -->
  <div
    class={["tray", { playable }]}
    hidden={size === 0}
    style:font-size="{size}px"
    style:padding="{RIM}em"
  >
    <div class="tiles" role={playable ? "grid" : "img"} {...rest} bind:this={element}>
      {@render tiles(false)}
    </div>
    <!-- In play, marked copies cover the tiles, so that the path can be hidden with no painting. -->
    <div class="trail" aria-hidden="true" bind:this={covers} {@attach trail}>
      {#if playable}{@render tiles(true)}{/if}
      <svg viewBox="{-RIM} {-RIM} {columns + 2 * RIM} {height + 2 * RIM}">
        <path class="links" d={links(path, columns)} />
        {#if directed}<path class="arrows" d={arrows(path, columns)} />{/if}
      </svg>
    </div>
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
  .trail {
    position: absolute;
    inset: 0;
    padding: inherit;
    /* With paint too, the copies would snap to other pixels than their tiles. */
    contain: size layout;
    pointer-events: none;
  }
  .trail :global(.tile:not(.chosen, .next)) {
    visibility: hidden;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    contain: strict;
  }
  .links {
    stroke: #f08c00;
    stroke-width: 0.17;
    stroke-linecap: round;
  }
  .arrows {
    fill: #a84a00;
    stroke: #fff3d6;
    stroke-width: 0.03;
    stroke-linejoin: round;
  }
</style>

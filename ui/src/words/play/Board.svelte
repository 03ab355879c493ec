<!-- The board in play: passes the pointer and the keyboard to the tracer. -->
<script lang="ts">
  import type { Grid } from "../../bindings/words";
  import { isField } from "../../kit/events";
  import { preventFlings } from "../../kit/fling";
  import { keyOf } from "../../kit/keys";
  import { t } from "../../text";
  import type { TileNote } from "../notes";
  import Tiles from "../Tiles.svelte";
  import { isComposed, lettersOfKey } from "./keys";
  import { tracePointer } from "./pointer";
  import { nextTiles, NOTHING, takeBack, typeAll } from "./selection";
  import type { Point } from "./sweep";
  import type { Tracer } from "./tracer.svelte";
  import { jump, land } from "./waves";

  interface Props {
    grid: Grid;
    tracer: Tracer;
    glide: boolean;
    faded: readonly number[];
    hinted: readonly number[];
    notes: readonly TileNote[];
    /** Whether it takes input. */
    live: boolean;
  }
  const { grid, tracer, glide, faded, hinted, notes, live }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  let element = $state<HTMLDivElement>();
  let cursor = $state(0);
  const path = $derived(tracer.shown.selection.path);
  const next = $derived(nextTiles(grid, path));

  export function tileElement(tile: number): HTMLElement | null {
    return element?.querySelector(`[data-tile="${tile}"]`) ?? null;
  }

  /** Makes a word's tiles jump in turn. `height` is in tiles. */
  export function ripple(tiles: readonly number[], height: number): void {
    jump(tiles.map(tileElement), height);
  }

  // A new board is a new component.
  $effect(() => land([...(element?.querySelectorAll(".tile") ?? [])]));

  function moveTo(tile: number): void {
    cursor = tile;
    tileElement(tile)?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const [key, { target }] = [keyOf(event), event];
    const { selection } = tracer;
    const entering = selection.path.length > 0 || selection.stray !== "";
    const onButton = target instanceof HTMLButtonElement;
    const arrow = ARROWS[key];
    const letters = lettersOfKey(grid, event);
    const isShortcut = letters.length === 0 && (event.ctrlKey || event.metaKey || event.altKey);
    if (!live || isShortcut || (isField(target) && isComposed(event))) return;
    if (document.querySelector("dialog[open]")) return;

    if (letters.length > 0) {
      tracer.set(typeAll(grid, selection, letters));
      // Or Enter would press that button again.
      if (onButton) target.blur();
    } else if (arrow) {
      const within = (at: number): number => Math.max(0, Math.min(grid.width - 1, at));
      const [x, y] = [cursor % grid.width, Math.floor(cursor / grid.width)];
      const onBoard = target instanceof Node && element?.contains(target);
      moveTo(onBoard ? within(y + arrow.y) * grid.width + within(x + arrow.x) : cursor);
    } else if (key === " " && !onButton) {
      tracer.pick(cursor);
      moveTo(cursor);
    } else if (key === "Enter" && !onButton) tracer.finish();
    else if (key === "Backspace") tracer.set(takeBack(selection));
    else if (key === "Escape" && entering) tracer.set(NOTHING);
    else return;
    event.preventDefault();
  }

  function tileOf({ target }: Event): number | null {
    const tile = target instanceof Element ? target.closest<HTMLElement>("[data-tile]") : null;
    return tile ? Number(tile.dataset.tile) : null;
  }

  /** A screen reader activates a cell with a bare click, and no pointer. */
  function onclick(event: MouseEvent): void {
    const tile = tileOf(event);
    if (live && event.detail === 0 && tile !== null) tracer.pick(tile);
  }
</script>

<svelte:document {onkeydown} />

<Tiles
  bind:element
  {grid}
  {path}
  {next}
  {faded}
  {hinted}
  {notes}
  {cursor}
  trail={tracer.trail.part}
  aria-label={t("words-board")}
  aria-multiselectable="true"
  data-repeats={!tracer.shown.drawing}
  onfocusin={(event) => (cursor = tileOf(event) ?? cursor)}
  {onclick}
  {@attach preventFlings}
  {@attach tracePointer(tracer, () => ({ width: grid.width, live, glide }))}
/>

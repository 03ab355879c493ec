<!-- The board in play: passes the pointer and the keyboard to the tracer. -->
<script lang="ts">
  import { on } from "svelte/events";
  import type { Grid } from "../../bindings/words";
  import { isField } from "../../kit/events";
  import { Finger } from "../../kit/finger";
  import { preventFlings } from "../../kit/fling";
  import { keyOf } from "../../kit/keys";
  import { t } from "../../text";
  import type { TileNote } from "../notes";
  import Tiles from "../Tiles.svelte";
  import { isComposed, lettersOfKey } from "./keys";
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

  const finger = new Finger();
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

  function place(event: PointerEvent): Point {
    const box = element?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const scale = grid.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  function onpointerdown(event: PointerEvent): void {
    const tapping = finger.overlapped(event);
    if (!live || !finger.take(event)) return;
    if (tapping) tracer.up(place(tapping));
    element?.setPointerCapture(event.pointerId);
    tracer.down(place(event), glide && event.pointerType === "mouse");
  }

  // Where there are raw updates, they bring the same movement sooner, and outside a frame's work.
  let raw = false;
  $effect(() => {
    if (!element) return;
    return on(element, "pointerrawupdate", (event: Event) => {
      raw = true;
      follow(event as PointerEvent);
    });
  });

  function onpointermove(event: PointerEvent): void {
    if (!raw) follow(event);
    raw = false;
  }

  function follow(event: PointerEvent): void {
    if (!finger.follow(event)) return;
    // A frame's worth of movement comes as one event, which would cut its corners.
    const parts = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    for (const part of parts.length > 0 ? parts : [event]) tracer.move(place(part));
  }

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
<svelte:window onresize={() => tracer.lose()} />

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
  {onpointerdown}
  {onpointermove}
  onpointerup={(event) => finger.release(event) && tracer.up(place(event))}
  onpointercancel={(event) => finger.release(event) && tracer.cancel()}
  onpointerleave={(event) => event.pointerType === "mouse" && tracer.lose()}
  onfocusin={(event) => (cursor = tileOf(event) ?? cursor)}
  {onclick}
  {@attach preventFlings}
/>

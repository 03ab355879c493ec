<!-- The board in play: the canvas for eyes, and over it a grid for fingers, keys and screen readers. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BlocksBoard, BlocksCell, BlocksEvent } from "../../bindings/blocks";
  import { Finger } from "../../kit/finger";
  import { preventFlings } from "../../kit/fling";
  import { number } from "../../kit/format";
  import { t } from "../../text";
  import { describeCell } from "../names";
  import type { Aim } from "./aim.svelte";
  import Canvas from "./Canvas.svelte";
  import type { Listener } from "./scene";

  interface Props {
    board: BlocksBoard;
    events: BlocksEvent[];
    aim: Aim;
    hint: BlocksCell | null;
    live: boolean;
    moving: boolean;
    listener: Listener;
  }
  const { board, events, aim, hint, live, moving, listener }: Props = $props();
  const id = $props.id();

  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
    Home: [-99, 0],
    End: [99, 0],
    PageUp: [0, 99],
    PageDown: [0, -99],
  };

  const finger = new Finger();
  let canvas = $state<Canvas>();
  let grid = $state<HTMLElement>();
  let names = $state.raw(untrack(() => nameCells(board)));
  let mouse: PointerEvent | undefined;

  const { width, height } = $derived(board);
  const aimed = $derived(aim.targetOf(aim.block));
  const hinted = $derived(hint && live && !moving ? aim.at(hint) : undefined);
  const shown = $derived(aimed ?? aim.targetOf(hinted));
  const lit = $derived(shown ? [...shown.blocks, ...shown.changes] : []);
  /** The points stand over the group's top block, clear of the finger. */
  const summit = $derived.by(() => {
    const from = aim.block?.x ?? 0;
    const blocks = board.blocks.filter((block) => block.target === aim.block?.target);
    return blocks.sort((a, b) => b.y - a.y || Math.abs(a.x - from) - Math.abs(b.x - from))[0];
  });

  $effect(() => {
    void board;
    untrack(() => aim.deselect());
  });
  // Renaming a big board's cells would cost a fall a frame, so it waits until that is over.
  $effect(() => {
    const settled = board;
    const timer = moving ? undefined : setTimeout(() => (names = nameCells(settled)));
    return () => clearTimeout(timer);
  });
  // The prop is read again after every move, which would take the focus from a button.
  const isLive = $derived(live);
  $effect(() => {
    if (isLive) grid?.focus({ preventScroll: true });
    else aim.cancel();
  });
  // Another block may have come to rest under the mouse.
  $effect(() => {
    if (moving) untrack(() => aim.hover(undefined));
    else untrack(() => mouse && !aim.keyed && aim.hover(canvas?.blockAt(mouse)));
  });
  $effect(() => {
    if (hint) aim.cursor = hint;
  });

  function nameCells({ width, height, blocks, targets }: BlocksBoard): string[] {
    const all = new Array<string>(width * height).fill(t("blocks-cell-empty"));
    for (const block of blocks) {
      all[block.y * width + block.x] = describeCell(block, targets[block.target ?? -1]);
    }
    return all;
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0) return aim.cancel();
    if (!finger.take(event)) return;
    grid?.setPointerCapture(event.pointerId);
    aim.down(event, canvas?.blockAt(event));
  }

  function onpointermove(event: PointerEvent): void {
    if (!finger.follow(event)) return;
    mouse = event.pointerType === "mouse" ? event : undefined;
    aim.move(event, canvas?.blockAt(event));
  }

  function onpointerleave(): void {
    mouse = undefined;
    aim.hover(undefined);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) aim.step(...step);
    else if (event.key !== " " && event.key !== "Enter") return;
    // The first press shows where the cursor is, and breaks nothing unseen.
    else if (!aim.keyed && !hint) aim.step(0, 0);
    else if (!event.repeat) aim.activate(aim.at(aim.cursor));
    event.preventDefault();
  }

  /** A click beside the board leaves the focus nowhere, and the board's keys must go on working. */
  function reclaimKeys(event: KeyboardEvent): void {
    if (!live || event.target !== document.body) return;
    onkeydown(event);
    if (event.defaultPrevented) grid?.focus({ preventScroll: true });
  }

  /** A screen reader may click a cell with no pointer at all. */
  function onclick({ detail, target }: MouseEvent): void {
    if (detail !== 0 || !(target instanceof HTMLElement) || !target.dataset.cell) return;
    const [x = 0, y = 0] = target.dataset.cell.split(",").map(Number);
    aim.activate(aim.at({ x, y }));
  }
</script>

<svelte:window onkeydown={reclaimKeys} />

{#snippet over(kind: string, { x, y }: BlocksCell, label = "")}
  <span class={kind} aria-hidden="true" style:--x={x} style:--y={y}>{label}</span>
{/snippet}

<Canvas bind:this={canvas} {board} {events} {lit} {listener}>
  <div
    bind:this={grid}
    role="grid"
    tabindex={live ? 0 : -1}
    aria-label={t("blocks-board")}
    aria-busy={moving}
    aria-disabled={!live}
    aria-activedescendant="{id}-{aim.cursor.x}-{aim.cursor.y}"
    {onpointerdown}
    {onpointermove}
    {onpointerleave}
    onpointerup={(event) => finger.release(event) && aim.up(event, canvas?.blockAt(event))}
    onpointercancel={(event) => finger.release(event) && aim.cancel()}
    oncontextmenu={(event) => event.preventDefault()}
    onkeyup={({ key }) => key === "Tab" && aim.step(0, 0)}
    onblur={() => (aim.keyed = false)}
    {onkeydown}
    {onclick}
    {@attach preventFlings}
  >
    {#each { length: height }, row}
      {const y = $derived(height - 1 - row)}
      <div role="row">
        {#each { length: width }, x}
          <div
            id="{id}-{x}-{y}"
            role="gridcell"
            data-cell="{x},{y}"
            data-repeats={aim.onlySelects({ x, y })}
            aria-label={names[y * width + x]}
          ></div>
        {/each}
      </div>
    {/each}
  </div>
  {#if hinted}{@render over("hint", hinted)}{/if}
  {#if aim.keyed && live}{@render over("cursor", aim.cursor)}{/if}
  {#if aimed && aimed.blocks.length > 1 && summit && !moving}{@render over(
      "points",
      summit,
      `+${number(aimed.points)}`,
    )}{/if}
</Canvas>

<style>
  [role="grid"] {
    position: absolute;
    inset: var(--margin);
    outline: none;
    contain: strict;
    cursor: pointer;
    touch-action: none;
  }
  [role="row"] {
    display: flex;
    height: var(--cell);
  }
  [role="gridcell"] {
    flex: 1;
  }
  span {
    position: absolute;
    left: calc(var(--margin) + var(--x) * var(--cell));
    bottom: calc(var(--margin) + var(--y) * var(--cell));
    pointer-events: none;
  }
  .hint,
  .cursor {
    width: var(--cell);
    height: var(--cell);
    border: max(3px, var(--cell) * 0.07) solid #fff;
    border-radius: 26%;
    box-shadow:
      0 0 0 2px #14171f,
      inset 0 0 0 2px #14171f;
  }
  .hint {
    border-radius: 50%;
    animation: beckon 0.7s ease-in-out infinite alternate;
  }
  .points {
    z-index: 1;
    margin: calc(var(--cell) + 0.3em) calc(var(--cell) / 2);
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: #fff;
    color: #14171f;
    box-shadow: 0 0 0 2px #14171f;
    font-weight: 700;
    white-space: nowrap;
    transform: translateX(-50%);
  }
  @keyframes beckon {
    from {
      transform: scale(0.8);
    }
    to {
      transform: scale(1.08);
    }
  }
</style>

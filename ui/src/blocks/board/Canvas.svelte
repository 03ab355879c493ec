<!-- A board in its tray, as large as fits. It draws, and knows nothing of input. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { devicePixelRatio } from "svelte/reactivity/window";
  import type { Block, BlocksBoard, BlocksEvent } from "../../bindings/blocks";
  import { reducedMotion, shake } from "../../kit/motion";
  import { MARGIN } from "./painter";
  import { Scene, type Listener } from "./scene";

  interface Props {
    board: BlocksBoard;
    /** What led to `board`. */
    events?: BlocksEvent[];
    lit?: readonly number[];
    /** A picture has none, and doesn't move. */
    listener?: Listener;
    /** Laid over the cells. */
    children?: Snippet;
  }
  const { board, events = [], lit = [], listener, children }: Props = $props();

  let scene = $state.raw<Scene>();
  let tray: HTMLElement;
  let room = $state<DOMRectReadOnly>();

  const { width, height } = $derived(board);
  const ratio = $derived(devicePixelRatio.current ?? 1);
  const cell = $derived.by(() => {
    if (!room) return 0;
    const fits = Math.min(room.width / (width + 2 * MARGIN), room.height / (height + 2 * MARGIN));
    return Math.max(0, Math.floor(fits * ratio - 0.2));
  });
  const margin = $derived(Math.round(cell * MARGIN));
  const pixels = (cells: number): number => cells * cell + 2 * margin;

  /** The block that the player sees under a pointer, even as it falls. */
  export function blockAt({ clientX, clientY }: MouseEvent): Block | undefined {
    const { left, bottom } = tray.getBoundingClientRect();
    const cells = (distance: number): number => (distance * ratio - margin) / cell;
    return scene?.pile.at(cells(clientX - left), cells(bottom - clientY));
  }

  function attach(canvas: HTMLCanvasElement): () => void {
    const own = new Scene(
      canvas,
      untrack(() => listener),
    );
    scene = own;
    return () => own.stop();
  }

  let shown: BlocksBoard | undefined;
  let played: BlocksEvent[] | undefined;
  $effect(() => {
    if (!scene) return;
    // A change of setting, or a boost in hand, shows the board again, but not its events.
    const latest = untrack(() => events);
    const fresh = board === shown || latest === played ? [] : latest;
    played = latest;
    const burst = fresh.flatMap((event) => (event.kind === "burst" ? event.blocks : []));
    if (shown?.blocks.some(({ id, kind }) => kind.kind === "bomb" && burst.includes(id)))
      shake(tray);
    scene.show((shown = board), fresh, listener !== undefined && !reducedMotion());
  });
  $effect(() => scene?.resize(cell, pixels(width), pixels(height)));
  $effect(() => scene?.light(lit));
</script>

<div class="room" bind:contentRect={room}>
  <div
    class="tray"
    bind:this={tray}
    style:width="{pixels(width) / ratio}px"
    style:height="{pixels(height) / ratio}px"
    style:--cell="{cell / ratio}px"
    style:--margin="{margin / ratio}px"
  >
    <canvas aria-hidden="true" {@attach attach}></canvas>
    {@render children?.()}
  </div>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .tray {
    position: relative;
    flex: none;
    border-radius: calc(var(--cell) * 0.38);
    background: var(--tray);
    box-shadow: 0 0 0 1px var(--line);
    forced-color-adjust: none;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
</style>

<!-- One block, as large as the text around it. -->
<script lang="ts">
  import type { BlockKind } from "../bindings/blocks";
  import { Sprites } from "./board/sprites";

  const { kind }: { kind: BlockKind } = $props();
  const SIZE = 128;

  function draw(canvas: HTMLCanvasElement): void {
    const pen = canvas.getContext("2d");
    pen?.clearRect(0, 0, SIZE, SIZE);
    pen?.drawImage(new Sprites(SIZE).block(kind, 0), 0, 0);
  }
</script>

<canvas width={SIZE} height={SIZE} aria-hidden="true" {@attach draw}></canvas>

<style>
  canvas {
    flex: none;
    width: var(--swatch, 1.5em);
    height: var(--swatch, 1.5em);
    padding: calc(var(--swatch, 1.5em) * 0.06);
    border-radius: 26%;
    background: var(--tray);
  }
</style>

<!-- A still board that fills its parent. Its rows are written as a stored board's are. -->
<script lang="ts">
  import type { Block } from "../bindings/blocks";
  import Canvas from "./board/Canvas.svelte";
  import { isColoured, kindOf } from "./board/kinds";

  interface Props {
    rows: readonly string[];
    /** Lights the blocks with this symbol. */
    lit?: string;
  }
  const { rows, lit }: Props = $props();

  const width = $derived(rows[0]?.length ?? 0);
  const symbols = $derived([...rows.join("")]);
  // Only neighbours are ever joined, so the colour can stand for the group.
  const blocks = $derived(
    symbols.flatMap((symbol, id): Block[] => {
      const [x, y] = [id % width, rows.length - 1 - Math.floor(id / width)];
      const kind = kindOf(symbol);
      return kind
        ? [{ id, x, y, kind, target: isColoured(kind) && kind.kind !== "ice" ? kind.colour : null }]
        : [];
    }),
  );
</script>

<Canvas
  board={{ width, height: rows.length, blocks, targets: [] }}
  lit={symbols.flatMap((symbol, id) => (symbol === lit ? id : []))}
/>

<!-- A character's face, among text. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Figure from "./Figure.svelte";

  const { size = "2em", ...figure }: ComponentProps<typeof Figure> & { size?: string } = $props();
</script>

<svg viewBox="-21 -23.5 42 42" style:width={size} style:height={size} aria-hidden="true">
  <Figure {...figure} />
</svg>

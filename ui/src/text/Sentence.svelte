<!-- A message with elements in it: each `slot(name)` in `text` becomes the snippet `name`. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    text: string;
    [name: string]: Snippet | string;
  }
  const { text, ...snippets }: Props = $props();
  const parts = $derived(
    text.split("\0").map((part, index) => (index % 2 === 1 && snippets[part]) || part),
  );
</script>

{#each parts as part, index (index)}
  {#if typeof part === "string"}{part}{:else}{@render part()}{/if}
{/each}

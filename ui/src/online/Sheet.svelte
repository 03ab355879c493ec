<!-- The leaderboard's dialog. Close stays in view under a long list. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { text } from "../text/online";
  import { text as shell } from "../text/shell";

  const { close, children }: { close: () => void; children: Snippet } = $props();
</script>

<Dialog title={text.title} {close}>
  {@render children()}
  <div class="stack"><Button onclick={() => close()}>{shell.close}</Button></div>
</Dialog>

<style>
  div {
    --edge: calc(var(--gap) * -1.75);
    position: sticky;
    bottom: var(--edge);
    margin: calc(var(--gap) * -0.75) 0 var(--edge);
    padding: calc(var(--gap) * 0.75) 0 calc(var(--gap) * 1.5);
    background: var(--card);
  }
</style>

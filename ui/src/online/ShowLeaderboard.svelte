<!-- A button that opens a board. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { Board } from "../bindings/online";
  import Button from "../kit/Button.svelte";
  import { text } from "../text/online";
  import Leaderboard from "./Leaderboard.svelte";
  import Sheet from "./Sheet.svelte";

  const { board }: { board: Board } = $props();
  let open = $state(false);
</script>

<Button icon={Trophy} onclick={() => (open = true)}>{text.title}</Button>
{#if open}
  <Sheet close={() => (open = false)}><Leaderboard {board} /></Sheet>
{/if}

<!-- A bar for each step between ranks, so that the next one is always near. -->
<script lang="ts">
  import type { Goal } from "../../bindings/words";
  import Meter from "../../kit/Meter.svelte";

  const { goal }: { goal: Goal } = $props();

  const shares = $derived(
    goal.ladder.slice(1).map(({ points }, below) => {
      const from = goal.ladder[below]?.points ?? 0;
      return (goal.points - from) / (points - from);
    }),
  );
</script>

<div>
  {#each shares as share, step (step)}<Meter {share} colour="var(--tile-chosen-edge)" />{/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 3px;
  }
</style>

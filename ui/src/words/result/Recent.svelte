<!-- A game that has just ended, beside the latest ones like it. -->
<script lang="ts">
  import type { Summary } from "../../bindings/words";
  import BarChart from "../../kit/BarChart.svelte";
  import { date, number } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import { text as words } from "../../text/words";
  import { call } from "../api";

  const { summary }: { summary: Summary } = $props();
  const { ruleSet, size, minutes } = $derived(summary);
  const text = words.history;
  const SHOWN = 20;
</script>

<Load from={() => call("words_trends", { filter: { ruleSet, size, minutes } })}>
  {#snippet children({ games })}
    {const latest = $derived(games.slice(-SHOWN))}
    {#if latest.length > 1}
      <BarChart
        title={text.latest(latest.length)}
        detail={text.kind(summary)}
        heads={[text.game, text.scores]}
        bars={latest.map((game) => ({ label: date(game.endedAt), value: game.score }))}
        format={number}
      />
    {/if}
  {/snippet}
</Load>

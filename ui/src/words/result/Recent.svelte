<!-- A game that has just ended, beside the latest ones like it. -->
<script lang="ts">
  import type { Summary } from "../../bindings/words";
  import BarChart from "../../kit/BarChart.svelte";
  import { date, number } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import { t } from "../../text";
  import { call } from "../api";
  import { kindName } from "../names";

  const { summary }: { summary: Summary } = $props();
  const { ruleSet, size, minutes, vocabulary } = $derived(summary);
  const SHOWN = 20;
</script>

<Load from={() => call("words_trends", { filter: { ruleSet, size, minutes }, vocabulary })}>
  {#snippet children({ games })}
    {const latest = $derived(games.slice(-SHOWN))}
    {#if latest.length > 1}
      <BarChart
        title={t("words-history-latest", { count: latest.length })}
        detail={kindName(summary)}
        heads={[t("words-history-game"), t("words-history-scores")]}
        bars={latest.map((game) => ({ label: date(game.endedAt), value: game.score }))}
        format={number}
      />
    {/if}
  {/snippet}
</Load>

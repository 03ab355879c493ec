<script lang="ts">
  import CloudSnow from "@lucide/svelte/icons/cloud-snow";
  import Compass from "@lucide/svelte/icons/compass";
  import Flame from "@lucide/svelte/icons/flame";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import { number } from "../kit/format";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { confirm } from "../kit/messages.svelte";
  import Paged from "../kit/Paged.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { call, report } from "./api";
  import type { Navigation } from "./navigation";
  import { tally } from "./telling/expeditions";
  import { describeResult, questionOf, standingsName } from "./telling/games";

  const { navigation }: { navigation: Navigation } = $props();
  const COLUMNS = ["difficulty", "team", "won", "lost", "fewest"] as const;
  let resets = $state(0);

  async function reset(): Promise<void> {
    if (await confirm(questionOf("reset"))) await call("ice_reset").then(() => resets++, report);
  }
</script>

<Screen title={t("ice-results")} back={navigation.pop}>
  {#key resets}
    <Load live from={() => call("ice_expeditions")}>
      {#snippet children(all)}
        {#if all.some(({ tries }) => tries > 0)}
          <Link
            icon={Compass}
            title={t("ice-expeditions")}
            detail={tally(all)}
            onclick={() => navigation.open("expeditions")}
          />
        {/if}
      {/snippet}
    </Load>
    <Load live from={() => call("ice_standings")}>
      {#snippet children(standings)}
        {#if standings.length > 0}
          <div class="card">
            <h2>{t("ice-free-play")}</h2>
            <table class="numeric">
              <thead>
                <tr>
                  {#each COLUMNS as column (column)}<th scope="col">
                      {t(`ice-column-${column}`)}
                    </th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each standings as row (standingsName(row) + row.teamSize)}
                  {const { teamSize, won, lost, fewestRounds } = $derived(row)}
                  <tr>
                    <th scope="row">{standingsName(row)}</th>
                    <td>{teamSize}</td>
                    <td>{number(won)}</td>
                    <td>{number(lost)}</td>
                    <td>{fewestRounds ?? "–"}</td>
                  </tr>
                {/each}
              </tbody>
            </table>
          </div>
        {/if}
      {/snippet}
    </Load>
    <Paged from={(page) => call("ice_history", { page })}>
      {#snippet children(games)}
        <h2>{t("ice-results-games")}</h2>
        {#each games as game (game.id)}
          <Link
            icon={game.fate === "won" ? Flame : CloudSnow}
            title={t("ice-fate", { fate: game.fate, round: game.rounds })}
            detail={describeResult(game)}
            onclick={() => navigation.replay(game.id)}
          />
        {/each}
        <Button kind="quiet" onclick={reset}>{t("ice-reset")}</Button>
      {/snippet}
      {#snippet empty()}
        <Empty icon={Trophy} title={t("ice-results-none")} detail={t("ice-results-none-detail")}>
          <Button kind="primary" onclick={() => navigation.start()}>{t("ice-play")}</Button>
        </Empty>
      {/snippet}
    </Paged>
  {/key}
</Screen>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1em, 5vw);
  }
  th,
  td {
    padding: 0.45em 0.25em;
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.85em;
    font-weight: 560;
    line-height: 1.1;
    vertical-align: bottom;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>

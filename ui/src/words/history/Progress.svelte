<script lang="ts">
  import type { Summary } from "../../bindings/words";
  import BarChart from "../../kit/BarChart.svelte";
  import { date, number, percent } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { t } from "../../text";
  import { call } from "../api";
  import { RANKS } from "../goal/ranks";
  import type { ScreenProps } from "../navigation.svelte";
  import Filters from "./Filters.svelte";
  import GameList from "./GameList.svelte";
  import NoGames from "./NoGames.svelte";

  const { navigation }: ScreenProps = $props();

  const series = $derived([
    { title: t("words-history-scores"), format: number, of: (game: Summary): number => game.score },
    {
      title: t("words-history-shares"),
      format: percent,
      of: (game: Summary): number => game.commonFound / (game.commonTotal || 1),
    },
  ]);
</script>

<Screen title={t("words-progress")} back={navigation.pop}>
  <Filters {navigation} />
  <Load
    live
    from={() =>
      call("words_trends", { filter: { ...navigation.filter }, vocabulary: navigation.shown })}
  >
    {#snippet children({ games, lengths, bests })}
      {#if games.length === 0}
        <NoGames {navigation} />
      {:else}
        {const ranked = $derived(
          games.flatMap(({ endedAt, rank }) =>
            rank ? [{ label: date(endedAt), value: RANKS.indexOf(rank) + 1 }] : [],
          ),
        )}
        {#if ranked.length > 0}
          <BarChart
            title={t("words-goal-rank")}
            detail={t("words-history-latest", { count: ranked.length })}
            heads={[t("words-history-game"), t("words-goal-rank")]}
            bars={ranked}
            format={(height) => t(`words-rank-${RANKS[height - 1] ?? "beginner"}`)}
          />
        {/if}
        {#each series as { title, format, of } (title)}
          <BarChart
            {title}
            detail={t("words-history-latest", { count: games.length })}
            heads={[t("words-history-game"), title]}
            bars={games.map((game) => ({ label: date(game.endedAt), value: of(game) }))}
            {format}
          />
        {/each}
        {#if lengths.length > 0}
          <BarChart
            title={t("words-history-lengths")}
            heads={[t("words-history-letters"), t("words-history-word-count")]}
            bars={lengths.map(({ length, count }) => ({ label: String(length), value: count }))}
            format={number}
            labelAll
          />
        {/if}
        {#if bests.length > 0}
          <h2>{t("words-history-bests")}</h2>
          <GameList {navigation} games={bests} />
        {/if}
      {/if}
    {/snippet}
  </Load>
</Screen>

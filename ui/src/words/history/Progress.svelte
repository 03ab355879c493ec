<script lang="ts">
  import type { Summary } from "../../bindings/words";
  import BarChart from "../../kit/BarChart.svelte";
  import { date, number, percent } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { text as words } from "../../text/words";
  import { goal, ranks } from "../../text/words-goals";
  import { call } from "../api";
  import { RANKS } from "../goal/ranks";
  import type { ScreenProps } from "../navigation.svelte";
  import Filters from "./Filters.svelte";
  import GameList from "./GameList.svelte";
  import NoGames from "./NoGames.svelte";

  const { navigation }: ScreenProps = $props();
  const text = words.history;

  const series = [
    { title: text.scores, format: number, of: (game: Summary): number => game.score },
    {
      title: text.shares,
      format: percent,
      of: (game: Summary): number => game.commonFound / (game.commonTotal || 1),
    },
  ];
</script>

<Screen title={words.progress} back={navigation.pop}>
  <Filters {navigation} />
  <Load live from={() => call("words_trends", { filter: { ...navigation.filter } })}>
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
            title={goal.rank}
            detail={text.latest(ranked.length)}
            heads={[text.game, goal.rank]}
            bars={ranked}
            format={(height) => ranks[RANKS[height - 1] ?? "beginner"]}
          />
        {/if}
        {#each series as { title, format, of } (title)}
          <BarChart
            {title}
            detail={text.latest(games.length)}
            heads={[text.game, title]}
            bars={games.map((game) => ({ label: date(game.endedAt), value: of(game) }))}
            {format}
          />
        {/each}
        {#if lengths.length > 0}
          <BarChart
            title={text.lengths}
            heads={[text.letters, text.wordCount]}
            bars={lengths.map(({ length, count }) => ({ label: String(length), value: count }))}
            format={number}
            labelAll
          />
        {/if}
        {#if bests.length > 0}
          <h2>{text.bests}</h2>
          <GameList {navigation} games={bests} />
        {/if}
      {/if}
    {/snippet}
  </Load>
</Screen>

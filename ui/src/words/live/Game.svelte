<!-- A race on one board: played, watched, or over. -->
<script lang="ts">
  import type { WordsScore } from "../../bindings/live";
  import { facts } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { call as live } from "../../live/api";
  import type { RoomProps } from "../../live/game";
  import Racer from "../../live/Racer.svelte";
  import Result from "../../live/Result.svelte";
  import { t } from "../../text";
  import { call, report } from "../api";
  import { notesOf } from "../notes";
  import Review from "../review/Review.svelte";
  import Tiles from "../Tiles.svelte";
  import Finds from "./Finds.svelte";
  import Play from "./Play.svelte";

  const { room }: RoomProps = $props();
  const { phase } = $derived(room);

  let reviewed = $state<string | null>(null);

  const about = ({ found, unique, best, struck }: WordsScore): string =>
    facts(
      best && t("live-best", { word: best.word }),
      t("live-words", { count: found }),
      unique > 0 && t("live-unique", { count: unique }),
      struck > 0 && t("live-struck", { count: struck }),
    );
</script>

{#if phase.kind === "race" && phase.board.game === "words"}
  {const { grid } = $derived(phase.board)}
  <Racer {room} judge={(run) => live("live_words", run)} {report}>
    {#snippet play(race)}<Play {room} {race} />{/snippet}
    {#snippet watch()}
      <Tiles {grid} aria-label="{t('words-board')}: {grid.letters.join(' ')}" />
    {/snippet}
  </Racer>
{:else if reviewed}
  {const id = $derived(reviewed)}
  <Screen title={t("live-review")} back={() => (reviewed = null)} wide>
    <Load from={() => call("words_detail", { id })}>
      {#snippet children({ boards, rush })}
        {#each boards as board (board)}
          <Review {board} notes={notesOf({ hunt: null, rush })} played />
        {/each}
      {/snippet}
    </Load>
  </Screen>
{:else if phase.kind === "result" && phase.result.game === "words"}
  {const result = $derived(phase.result)}
  <Result {room} scores={result.scores} {about} review={(id) => (reviewed = id)}>
    <Finds {room} {result} />
  </Result>
{/if}

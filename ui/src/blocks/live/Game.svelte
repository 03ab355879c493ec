<!-- A race on one board: played, watched, or over. -->
<script lang="ts">
  import { onBack } from "../../kit/back.svelte";
  import Load from "../../kit/Load.svelte";
  import { control } from "../../kit/session.svelte";
  import { call as live } from "../../live/api";
  import type { RoomProps } from "../../live/game";
  import { getLeave } from "../../live/leaving";
  import Racer from "../../live/Racer.svelte";
  import Result from "../../live/Result.svelte";
  import { t } from "../../text";
  import { call, report, type GameFrame } from "../api";
  import BestLine from "../play/BestLine.svelte";
  import Leaders from "./Leaders.svelte";
  import Play from "./Play.svelte";

  const { room }: RoomProps = $props();
  const { phase } = $derived(room);

  let reviewed = $state<string | null>(null);
  const pop = (): void => void (reviewed = null);
  const leave = getLeave();
  // For as long as a screen loads.
  onBack(() => (reviewed ? pop() : leave()));
</script>

{#if phase.kind === "race"}
  <Racer {room} judge={(run) => live("live_blocks", run)} {report}>
    {#snippet play(race)}<Play {room} {race} />{/snippet}
    {#snippet watch()}<Leaders {room} standings={room.standings} />{/snippet}
  </Racer>
{:else if reviewed}
  {const id = $derived(reviewed)}
  <Load
    from={() => Promise.all([call("blocks_best_line", { id }), control<GameFrame>("look", id)])}
  >
    {#snippet children([line, { view }])}
      <BestLine navigation={{ pop }} {line} played={view} />
    {/snippet}
  </Load>
{:else if phase.kind === "result" && phase.result.game === "blocks"}
  {const standings = $derived(phase.result.standings)}
  <Result
    {room}
    scores={standings}
    about={({ count }) => t("live-blocks-left", { count })}
    review={(id) => (reviewed = id)}
  >
    <div class="boards"><Leaders {room} {standings} /></div>
  </Result>
{/if}

<style>
  .boards {
    position: relative;
    height: min(100vw, 100vh - 11rem, 36rem);
    min-height: 12em;
  }
</style>

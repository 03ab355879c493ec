<!-- A field in a room: played, watched, or over. -->
<script lang="ts">
  import type { ReplayStep } from "../../bindings/ice";
  import { onBack } from "../../kit/back.svelte";
  import Load from "../../kit/Load.svelte";
  import type { RoomProps } from "../../live/game";
  import { getLeave } from "../../live/leaving";
  import { t } from "../../text";
  import { call } from "../api";
  import Replay from "../Replay.svelte";
  import Play from "./Play.svelte";

  const { room }: RoomProps = $props();

  let reviewed = $state<string | null>(null);
  const pop = (): void => void (reviewed = null);
  const leave = getLeave();
  // For as long as a screen loads.
  onBack(() => (reviewed ? pop() : leave()));
</script>

{#if reviewed}
  {const id = $derived(reviewed)}
  {const from = (step: number): Promise<ReplayStep> => call("ice_review", { id, step })}
  <Load from={() => Promise.all([from(0), call("ice_losing_step", { id })])}>
    {#snippet children([first, losing])}<Replay
        {from}
        {first}
        {losing}
        navigation={{ pop }}
      />{/snippet}
  </Load>
{:else}
  {#each room.frame ? [room.frame] : [] as frame (frame.id)}
    <Play {room} {frame} review={(id) => (reviewed = id)} />
  {:else}
    <p class="soft">{t("app-loading")}</p>
  {/each}
{/if}

<style>
  p {
    padding: 2rem;
    text-align: center;
  }
</style>

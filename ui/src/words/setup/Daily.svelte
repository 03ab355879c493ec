<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Flame from "@lucide/svelte/icons/flame";
  import Button from "../../kit/Button.svelte";
  import { shell } from "../../kit/command";
  import Empty from "../../kit/Empty.svelte";
  import { date } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import Screen from "../../kit/Screen.svelte";
  import ShowLeaderboard from "../../online/ShowLeaderboard.svelte";
  import SubmitScore from "../../online/SubmitScore.svelte";
  import { text as shellText } from "../../text/shell";
  import { text as words } from "../../text/words";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
  const text = words.daily;
</script>

<Screen title={shellText.daily.title} back={navigation.pop}>
  <Load from={() => shell("daily")}>
    {#snippet children(daily)}
      {const { state } = $derived(daily)}
      <Empty icon={CalendarDays} title={date(Date.parse(`${daily.date}T12:00`))}>
        <p class="streak"><Flame size="1.2em" aria-hidden="true" />{text.streak(daily)}</p>
        {#if state.kind === "played"}
          <p>{text.played(state.score)}</p>
          <Button kind="primary" big onclick={() => navigation.showRecord(state.id)}>
            {text.review}
          </Button>
        {:else if state.kind === "deleted"}
          <p>{text.deleted}</p>
        {:else}
          <p>{text.rules}</p>
          <Button
            kind="primary"
            big
            onclick={() =>
              state.kind === "inProgress"
                ? navigation.continue(state.id)
                : navigation.start({ kind: "daily" })}
          >
            {state.kind === "inProgress" ? shellText.continue : text.start}
          </Button>
        {/if}
        {#if state.kind === "played"}
          <SubmitScore id={state.id} />
        {:else}
          <ShowLeaderboard board="daily-{daily.date}" />
        {/if}
      </Empty>
    {/snippet}
  </Load>
</Screen>

<style>
  .streak {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.3em 0.9em;
    border-radius: 1em;
    background: var(--tile-chosen);
    color: var(--tile-ink);
    font-weight: 600;
  }
  p ~ :global(button) {
    align-self: stretch;
  }
  p + :global(button) {
    margin-top: var(--gap);
  }
</style>

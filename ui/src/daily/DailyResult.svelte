<!-- An ended daily game's day, streak and ways to show it off. Any other game draws nothing. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import type { GameId } from "../bindings/shared";
  import Button from "../kit/Button.svelte";
  import { facts } from "../kit/format";
  import Load from "../kit/Load.svelte";
  import ShareDialog from "../kit/ShareDialog.svelte";
  import { dailyBoard } from "../online/boards";
  import ShowLeaderboard from "../online/ShowLeaderboard.svelte";
  import SubmitScore from "../online/SubmitScore.svelte";
  import { t } from "../text";
  import { call, dailies } from "./api";
  import { dayName } from "./dates";
  import Streaks from "./Streaks.svelte";
  import { shareText, summary, wordsIn } from "./wording";

  interface Props {
    id: GameId;
    /** Also says how the game went, where the screen around it doesn't. */
    withOutcome?: boolean;
  }
  const { id, withOutcome = false }: Props = $props();

  let sharing = $state(false);
</script>

<Load from={() => Promise.all([call("daily_result", { id }), dailies()])}>
  {#snippet children([result, now])}
    {#if result}
      {const { date, late, language, outcome } = $derived(result)}
      {const board = $derived(dailyBoard(outcome.kind, date, language))}
      {const name = $derived(
        facts(t(`daily-name-${outcome.kind}`), wordsIn(outcome.kind, language)),
      )}
      <div class="card stack daily">
        <div>
          <p class="soft">
            {name}{#if late}<span class="late">
                {t("daily-late")}
              </span>{/if}
          </p>
          <h2>{dayName(date, now.today)}</h2>
          {#if withOutcome}<p>{summary(outcome)}</p>{/if}
        </div>
        <Streaks {now} />
        <div class="spread">
          <Button icon={Share} onclick={() => (sharing = true)}>{t("daily-share")}</Button>
          {#if late || (outcome.kind === "ice" && !outcome.won)}
            <ShowLeaderboard {board} />
          {:else}
            <SubmitScore {id} {board} />
          {/if}
        </div>
      </div>
      {#if sharing}
        <ShareDialog
          title={t("daily-share-title")}
          body={t("daily-share-body")}
          target={{ game: outcome.kind, day: date, language }}
          result={shareText(result, now)}
          close={() => (sharing = false)}
        />
      {/if}
    {/if}
  {/snippet}
</Load>

<style>
  .daily {
    text-align: start;
  }
  .late {
    margin-inline-start: 0.6em;
    padding: 0.1em 0.6em;
    border: 1px dashed var(--line-strong);
    border-radius: 1em;
    white-space: nowrap;
  }
</style>

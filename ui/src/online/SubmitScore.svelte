<!-- The Submit Score button of an ended game. Once there is nothing to send, it opens the board. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Upload from "@lucide/svelte/icons/upload";
  import type { Snippet } from "svelte";
  import type { LeaderboardId, SubmissionStatus } from "../bindings/online";
  import type { GameId } from "../bindings/shared";
  import Button from "../kit/Button.svelte";
  import { notify } from "../kit/messages.svelte";
  import { t } from "../text";
  import Action from "./Action.svelte";
  import { call, describe, errorOf } from "./api";
  import Leaderboard from "./Leaderboard.svelte";
  import Notice from "./Notice.svelte";
  import { answers } from "./news.svelte";
  import LeaderboardDialog from "./LeaderboardDialog.svelte";
  import ShowLeaderboard from "./ShowLeaderboard.svelte";
  import Submission from "./Submission.svelte";
  import { describeLost, reason } from "./wording";

  interface Props {
    /** A game of Destructo-Block's levels, or a daily one. */
    id: GameId;
    /** The board to offer if the game proves not to be ranked, as a replay isn't. */
    board?: LeaderboardId;
    kind?: "primary";
    /** The player's best score on the board, if the screen has loaded that. */
    held?: number;
    /** Shows the button in a setting of its own, and only while there is something to send. */
    offer?: Snippet<[button: Snippet, isWaiting: boolean]>;
    sentAs?: (name: string) => void;
  }
  const { id, board, kind, held: heldAtFirst, offer, sentAs }: Props = $props();

  let submission = $state.raw<SubmissionStatus | null>(null);
  let unranked = $state(false);
  let open = $state<"board" | "submission" | null>(null);
  let held = $derived(heldAtFirst);
  /** The server accepted the game once, and now has nothing as good. */
  const lost = $derived(
    submission?.delivery.kind === "accepted" && submission.score > (held ?? Infinity),
  );
  const settled = $derived(
    ["accepted", "barred"].includes(submission?.delivery.kind ?? "") && !lost,
  );
  const beaten = $derived(!!submission && submission.score <= (held ?? -Infinity));

  $effect(() => {
    void answers.count;
    let current = true;
    call("online_submission", { id }).then(
      (known) => current && (submission = known),
      (caught: unknown) => {
        if (!current) return;
        if (board && errorOf(caught).kind === "barred") unranked = true;
        else notify(describe(caught), true);
      },
    );
    return () => (current = false);
  });

  function changed(to: SubmissionStatus): void {
    submission = to;
    held = undefined;
  }

  function close(): void {
    // A board behind the dialog may now have a new row.
    if (open === "submission") answers.count++;
    open = null;
  }
</script>

{#snippet button()}
  <Button
    {kind}
    icon={settled ? Trophy : Upload}
    disabled={!submission}
    onclick={() => (open = settled ? "board" : "submission")}
  >
    {settled ? t("online-title") : t("online-submit")}
  </Button>
{/snippet}

{#if board && unranked}
  <ShowLeaderboard {board} />
{:else if !offer}
  {@render button()}
{:else if submission && !settled && !beaten}
  {@render offer(button, submission.delivery.kind === "waiting")}
{/if}

{#if open && submission}
  <LeaderboardDialog {close}>
    {#if open === "submission"}
      <Submission {submission} {changed} {sentAs} />
    {:else}
      {#if submission.delivery.kind === "barred"}
        <p class="soft">{reason(submission.delivery.reason)}</p>
      {:else if lost}
        <Notice icon={Upload} title={t("online-lost")} detail={describeLost(submission)}>
          <Action onclick={() => (open = "submission")}>{t("online-submit-again")}</Action>
        </Notice>
      {/if}
      <Leaderboard board={submission.board} holds={(best) => (held = best)} />
    {/if}
  </LeaderboardDialog>
{/if}

<!-- The Submit Score button of an ended game. Once there is nothing to send, it opens the board. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Upload from "@lucide/svelte/icons/upload";
  import type { GameId, Parcel } from "../bindings/online";
  import Button from "../kit/Button.svelte";
  import { notify } from "../kit/messages.svelte";
  import { text } from "../text/online";
  import { call, describe } from "./api";
  import Leaderboard from "./Leaderboard.svelte";
  import { answers } from "./outbox.svelte";
  import Sheet from "./Sheet.svelte";
  import Submission from "./Submission.svelte";

  interface Props {
    /** A game of Destructo-Block's levels, or of Today's board. */
    id: GameId;
    kind?: "primary";
  }
  const { id, kind }: Props = $props();

  let parcel = $state.raw<Parcel | null>(null);
  let open = $state<"board" | "submission" | null>(null);
  const settled = $derived(["accepted", "barred"].includes(parcel?.delivery.kind ?? ""));

  $effect(() => {
    void answers.count;
    let current = true;
    call("online_parcel", { id }).then(
      (known) => current && (parcel = known),
      (caught: unknown) => current && notify(describe(caught), true),
    );
    return () => (current = false);
  });

  function close(): void {
    // A board behind the sheet may now have a new row.
    if (open === "submission") answers.count++;
    open = null;
  }
</script>

<Button
  {kind}
  icon={settled ? Trophy : Upload}
  disabled={!parcel}
  onclick={() => (open = settled ? "board" : "submission")}
>
  {settled ? text.title : text.submit}
</Button>

{#if open && parcel}
  <Sheet {close}>
    {#if open === "submission"}
      <Submission {parcel} changed={(to) => (parcel = to)} />
    {:else}
      {#if parcel.delivery.kind === "barred"}
        <p class="soft">{text.reason(parcel.delivery.reason)}</p>
      {/if}
      <Leaderboard board={parcel.board} />
    {/if}
  </Sheet>
{/if}

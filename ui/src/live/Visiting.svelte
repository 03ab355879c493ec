<!-- Holds the line to a room for as long as it is shown. -->
<script lang="ts">
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Wifi from "@lucide/svelte/icons/wifi";
  import { onDestroy, untrack } from "svelte";
  import { onBack } from "../kit/back.svelte";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import { ask } from "../kit/messages.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { describeFailure } from "./api";
  import Inside from "./Inside.svelte";
  import { setLeave } from "./leaving";
  import type { Visit } from "./memory";
  import { Room } from "./room.svelte";

  interface Props {
    /** With none, it is the race against computers. */
    visit: Visit | null;
    back: () => void;
    /** Tries again, as someone new if the place is gone. */
    again: (isGone: boolean) => void;
  }
  const { visit, back, again }: Props = $props();

  const PATIENCE_MS = 5000;

  const room = new Room(untrack(() => visit));
  onDestroy(() => room.close());

  let slow = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (slow = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });

  async function leave(): Promise<void> {
    if (!visit) {
      // A race is kept for the next visit, but its result isn't.
      if (room.phase.kind === "result") room.send({ kind: "toLobby" });
      return back();
    }
    const answer =
      visit.role === "screen"
        ? "leave"
        : await ask({
            title: t("live-leave-title"),
            body: t("live-leave-body"),
            answers: [
              { value: "leave", label: t("live-leave") },
              { value: "keep", label: t("live-leave-keep"), kind: "primary" },
            ],
          });
    if (answer === "leave") room.leave();
    if (answer) back();
  }
  setLeave(() => void leave());
  onBack(() => void leave());
</script>

{#if room.you && !room.failure}
  <Inside {room} />
{:else}
  {const { failure } = $derived(room)}
  <Screen title={visit ? t("live-room", { code: visit.room }) : t("friends-race")} {back}>
    <div role="status">
      {#if failure}
        <Empty icon={DoorOpen} title={t("live-closed")} detail={describeFailure(failure)}>
          {#if failure.kind === "noSuchRoom"}
            <Button kind="primary" onclick={back}>{t("friends-title")}</Button>
          {:else}
            <Button kind="primary" onclick={() => again(room.isGone || failure.kind === "badName")}>
              {t("app-try-again")}
            </Button>
          {/if}
        </Empty>
      {:else if visit}
        <Empty
          icon={Wifi}
          title={t("live-connecting")}
          detail={slow ? t("live-still-trying") : ""}
        />
      {/if}
    </div>
  </Screen>
{/if}

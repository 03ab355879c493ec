<!-- The host starts a game with it. Everyone else is told to wait. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import Button from "../kit/Button.svelte";
  import { ask } from "../kit/messages.svelte";
  import { t } from "../text";
  import type { RoomProps } from "./game";

  const { room }: RoomProps = $props();
  const again = $derived(room.phase.kind === "result");

  async function start(): Promise<void> {
    if (room.people.some(({ role, present, ready }) => role === "player" && present && !ready)) {
      const answers = [{ value: "start", label: t("live-start"), kind: "primary" as const }];
      if (!(await ask({ title: t("live-start-unready"), answers }))) return;
    }
    room.send({ kind: "start" });
  }
</script>

{#if room.hosting}
  {#if again}<Button onclick={() => room.send({ kind: "toLobby" })}>
      {t("live-to-lobby")}
    </Button>{/if}
  <Button
    kind="primary"
    big={!again}
    icon={again ? RotateCw : Play}
    disabled={room.lobby.dealing}
    onclick={start}
  >
    {t(again ? "live-rematch" : "live-start")}
  </Button>
{:else}
  <p class="soft">{t(room.lobby.dealing ? "live-get-ready" : "live-waiting")}</p>
{/if}

<style>
  p {
    align-self: center;
    padding-block: 0.4em;
    font-size: 1em;
    text-align: center;
  }
</style>

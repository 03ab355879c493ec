<!-- A button for all that can be done in a room while a game is on. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Menu from "@lucide/svelte/icons/menu";
  import Tv from "@lucide/svelte/icons/tv";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import Users from "@lucide/svelte/icons/users";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { onBack } from "../kit/back.svelte";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { confirm } from "../kit/messages.svelte";
  import { t } from "../text";
  import type { RoomProps } from "./game";
  import Invite from "./Invite.svelte";
  import JustWatch from "./JustWatch.svelte";
  import { getLeave } from "./leaving";
  import Lock from "./Lock.svelte";
  import People from "./People.svelte";
  import Reactions from "./Reactions.svelte";

  interface Props extends RoomProps {
    /** Ends the player's own race. */
    stop?: () => unknown;
    /** Whether Back opens it. */
    backs?: boolean;
    /** The game's own entries. */
    children?: Snippet;
  }
  const { room, stop, backs = true, children }: Props = $props();
  const leave = getLeave();

  let open = $state<"menu" | "invite" | "people" | null>(null);
  const close = (): void => void (open = null);
  const isOn = $derived(room.phase.kind === "race" || room.phase.kind === "ice");

  onBack(() => (backs ? (open = "menu") : leave()));

  async function sure(title: string, body: string, act: () => unknown): Promise<void> {
    close();
    if (await confirm({ title, body, action: title })) act();
  }

  const end = (): void => room.send({ kind: "end" });
</script>

<Button icon={Menu} label={t("live-menu")} aria-haspopup="dialog" onclick={() => (open = "menu")} />

{#if open === "invite" && room.visit}
  <Invite visit={room.visit} {close} />
{:else if open === "people"}
  <Dialog title={t("live-menu")} {close}>
    <People {room} />
    <Lock {room} />
    <JustWatch {room} />
    <Button onclick={close}>{t("app-close")}</Button>
  </Dialog>
{:else if open}
  <Dialog title={room.visit ? t("live-room", { code: room.visit.room }) : t("live-menu")} {close}>
    <Reactions {room} sent={close} />
    {@render children?.()}
    <div class="columns" style:--column="7.5em">
      {#if room.visit}
        <Button icon={UserPlus} onclick={() => (open = "invite")}>{t("live-invite")}</Button>
        <Button icon={Users} onclick={() => (open = "people")}>
          {t("live-people", { count: room.people.length })}
        </Button>
        {#if !stop}
          <Button
            icon={Tv}
            aria-pressed={room.big}
            onclick={() => (close(), (room.big = !room.big))}
          >
            {t("live-big-screen")}
          </Button>
        {/if}
        {#if stop}
          <Button icon={Flag} onclick={() => sure(t("live-stop"), t("live-stop-body"), stop)}>
            {t("live-stop")}
          </Button>
        {/if}
      {/if}
      {#if room.hosting && isOn}
        <Button icon={X} onclick={() => sure(t("live-end"), t("live-end-body"), end)}>
          {t("live-end")}
        </Button>
      {/if}
      <Button icon={LogOut} onclick={() => (close(), leave())}>{t("live-leave")}</Button>
    </div>
    <Button kind="primary" autofocus onclick={close}>{t("app-close")}</Button>
  </Dialog>
{/if}

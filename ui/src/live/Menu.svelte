<!-- The ways into a room. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../kit/Button.svelte";
  import { dateAndTime, facts } from "../kit/format";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { notify } from "../kit/messages.svelte";
  import Screen from "../kit/Screen.svelte";
  import TextField from "../kit/TextField.svelte";
  import { call as online } from "../online/api";
  import CheckedField from "../online/CheckedField.svelte";
  import { games } from "../shell/games";
  import { t } from "../text";
  import { call, describeFailure } from "./api";
  import { guest } from "./guest.svelte";
  import HostHere from "./HostHere.svelte";
  import { readAddress } from "./links";
  import { recall, remembered } from "./memory";
  import NameField from "./NameField.svelte";
  import { enter, type Navigation } from "./navigation";
  import { plain, usualServer } from "./server";
  import { makeRoom } from "./socket";

  const { navigation }: { navigation: Navigation } = $props();
  const rooms = remembered();

  let changes = $state(0);
  let making = $state(false);
  let codeError = $state<string | null>(null);

  async function make(server: string, shared?: string): Promise<void> {
    const ticket = making ? null : guest.ticket("player");
    if (!ticket) return;
    const from = navigation.top;
    making = true;
    const room = await makeRoom(server, ticket);
    making = false;
    if (typeof room !== "string") return notify(describeFailure(room), true);
    guest.made = room;
    if (navigation.top === from) enter(navigation, { ...ticket, server, shared, room });
  }

  /** With no name, the room's door asks for one, and offers the big screen. */
  function join(usual: string | null): void {
    const address = readAddress(guest.code);
    const server = address?.server ?? usual;
    if (!address || !server) {
      codeError = t(address ? "live-code-no-server" : "live-code-bad");
      return;
    }
    const { room } = address;
    const ticket = recall(server, room) ?? (guest.name.trim() ? guest.ticket("player") : null);
    if (ticket) enter(navigation, { ...ticket, server, room });
    else navigation.push({ kind: "room", server, room });
  }

  async function useServer(address: string): Promise<string> {
    const { server } = await online("online_set_server", { address });
    changes += 1;
    return server ?? "";
  }
</script>

<Screen title={t("friends-title")} back={navigation.pop}>
  <Load from={() => (void changes, Promise.all([usualServer(), call("live_offline_saved")]))}>
    {#snippet children([server, unfinished])}
      <div class="games" aria-hidden="true">
        {#each games as game (game.name)}<span class="game-art"><game.art /></span>{/each}
      </div>
      <div class="card stack">
        <NameField />
        {#if server}
          <Button kind="primary" big icon={Plus} disabled={making} onclick={() => make(server)}>
            {t("live-make")}
          </Button>
          <p class="soft">{t("live-make-detail")}</p>
        {/if}
      </div>

      <form
        class="card stack"
        oninput={() => (codeError = null)}
        onsubmit={(event) => (event.preventDefault(), join(server))}
      >
        <TextField label={t("live-code")} error={codeError} bind:value={guest.code} />
        <Button type="submit" icon={DoorOpen}>{t("live-join")}</Button>
      </form>

      {#if rooms.length > 0}
        <h2>{t("live-rooms")}</h2>
        <div class="columns" style:--column="17rem">
          {#each rooms as visit (visit.secret)}
            <Link
              icon={DoorOpen}
              title={t("live-room", { code: visit.room })}
              detail={facts(visit.name, dateAndTime(visit.seenAt))}
              onclick={() => enter(navigation, visit)}
            />
          {/each}
        </div>
      {/if}

      <HostHere {make} />
      <Link
        icon={Bot}
        title={t("friends-race")}
        detail={t(unfinished ? "app-continue" : "friends-race-detail")}
        onclick={() => navigation.push({ kind: "race" })}
      />

      {#if server}
        <p class="soft">{t("live-server", { server: plain(server) })}</p>
      {:else}
        <div class="card stack">
          <h2>{t("live-make")}</h2>
          <p>{t("live-no-server")}</p>
          <CheckedField
            label={t("live-server-address")}
            value=""
            inputmode="url"
            action={t("live-server-save")}
            save={useServer}
          />
        </div>
      {/if}
    {/snippet}
  </Load>
</Screen>

<style>
  /* Held like a hand of cards, where there is height to spare. */
  .games {
    display: none;
    justify-content: center;
    padding-block: 0.4em;
  }
  @media (min-height: 40em) {
    .games {
      display: flex;
    }
  }
  .game-art {
    width: 5em;
  }
  .game-art:first-child {
    transform: rotate(-9deg) translate(-0.1em, 0.3em);
  }
  .game-art:last-child {
    transform: rotate(9deg) translate(0.1em, 0.3em);
  }
  .soft {
    text-align: center;
  }
  h2:not(.card > h2) {
    margin-top: 0.3em;
  }
</style>

<!-- Where a link to a room leads. Nothing is sent to its server until the player joins. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Tv from "@lucide/svelte/icons/tv";
  import type { MemberRole } from "../bindings/live";
  import Button from "../kit/Button.svelte";
  import Load from "../kit/Load.svelte";
  import { inBrowser } from "../kit/platform";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import CodeTiles from "./CodeTiles.svelte";
  import { guest } from "./guest.svelte";
  import { CODE_LENGTH, roomPath, type Address } from "./links";
  import { recall } from "./memory";
  import NameField from "./NameField.svelte";
  import { enter, type Navigation } from "./navigation";
  import { plain, usualServer } from "./server";

  const { navigation, address }: { navigation: Navigation; address: Address } = $props();
  const { room } = $derived(address);

  const findServer = async (): Promise<string | null> => address.server ?? usualServer();

  function join(server: string, role: MemberRole): void {
    const ticket = guest.ticket(role);
    if (ticket) enter(navigation, { ...ticket, server, room });
  }
</script>

<Screen title={t("live-join-title")} back={navigation.pop}>
  <Load from={findServer}>
    {#snippet children(server)}
      <div class="code"><CodeTiles code={room.slice(0, CODE_LENGTH)} /></div>
      {#if server}
        {const before = $derived(recall(server, room))}
        <form
          class="card stack"
          onsubmit={(event) => {
            event.preventDefault();
            if (before) enter(navigation, before);
            else join(server, "player");
          }}
        >
          {#if before}<p><bdi><b>{before.name}</b></bdi></p>{:else}<NameField />{/if}
          <Button kind="primary" big type="submit">
            {t(before ? "app-continue" : "live-join")}
          </Button>
        </form>
        <div class="spread">
          {#if !before}
            <Button icon={Eye} onclick={() => join(server, "watcher")}>{t("live-watch")}</Button>
          {/if}
          <Button icon={Tv} onclick={() => join(server, "screen")}>{t("live-big-screen")}</Button>
        </div>
        <p class="soft">{t("live-server", { server: plain(server) })}</p>
        {#if inBrowser}
          <a href="adjoin:/{roomPath({ room, server })}">{t("app-open-in-app")}</a>
        {/if}
      {:else}
        <p>{t("live-code-no-server")}</p>
      {/if}
    {/snippet}
  </Load>
</Screen>

<style>
  .code {
    align-self: center;
    margin-block: 2vh;
    font-size: min(3.4rem, 12vw, 11vh);
  }
  p {
    text-align: center;
  }
  a {
    align-self: center;
    padding: 0.7em;
    color: var(--accent);
    font-weight: 600;
  }
</style>

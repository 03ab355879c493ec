<!-- "Host on this network", where the shell can. -->
<script lang="ts">
  import Wifi from "@lucide/svelte/icons/wifi";
  import { onMount } from "svelte";
  import Button from "../kit/Button.svelte";
  import { errorOf } from "../kit/command";
  import Link from "../kit/Link.svelte";
  import { confirm, notify, report } from "../kit/messages.svelte";
  import { inBrowser, onPhone } from "../kit/platform";
  import Select from "../kit/Select.svelte";
  import { t } from "../text";
  import { guest } from "./guest.svelte";
  import { hosting, plain, type Hosting, type HostingError } from "./server";

  const { make }: { make: (server: string, shared: string) => Promise<void> } = $props();

  /** Undefined where it isn't offered. */
  let status = $state.raw<Hosting | null>();

  let picked = $state<string>();

  onMount(async () => {
    if (!inBrowser && !onPhone) status = await hosting("hosting_status").catch(() => undefined);
  });

  async function start(): Promise<void> {
    if (!guest.ticket("player")) return;
    try {
      const wasOn = status !== null;
      status = await hosting("hosting_start");
      // On several networks, the player first says which one the guests are on.
      if (wasOn || status.others.length === 0) await make(status.local, picked ?? status.address);
    } catch (caught) {
      const { kind } = errorOf<HostingError>(caught);
      const isOwn = kind === "noNetwork" || kind === "noWebBuild" || kind === "cantListen";
      if (isOwn) notify(t(`live-hosting-${kind}`), true);
      else report(caught);
    }
  }

  async function stop(): Promise<void> {
    const title = t("live-hosting-stop");
    if (!(await confirm({ title, body: t("live-hosting-stop-body"), action: title }))) return;
    await hosting("hosting_stop").then(() => ([status, picked] = [null, undefined]), report);
  }
</script>

{#if status !== undefined}
  <Link
    icon={Wifi}
    title={t(status ? "live-make" : "live-hosting")}
    detail={status
      ? t("live-hosting-on", { address: plain(picked ?? status.address) })
      : t("live-hosting-detail")}
    onclick={start}
  />
  {#if status?.others.length}
    <Select
      label={t("live-hosting-network")}
      options={[status.address, ...status.others].map((value) => ({ value, label: plain(value) }))}
      value={picked ?? status.address}
      onchange={(address) => (picked = address)}
    />
  {/if}
  {#if status}<Button onclick={stop}>{t("live-hosting-stop")}</Button>{/if}
{/if}

<!-- Offers a pack that the device lacks, and shows its download. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { PackStatus } from "../bindings/packs";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { percent } from "../kit/format";
  import Meter from "../kit/Meter.svelte";
  import { t } from "../text";
  import { call, describe } from "./api";
  import { download, packSite } from "./download";
  import type { Source } from "./get";
  import { languageName, megabytes } from "./names";

  interface Props extends Source {
    id: string;
    /** Starts the download without asking. */
    now?: boolean;
    done: (got: boolean) => void;
  }
  const { id, from, now = false, done }: Props = $props();

  const [language = "", mark] = $derived(id.split("-"));
  /** Only a room that plays someone's own list has it to give. */
  const isPrivate = $derived(mark === "own" && !from);

  let known = $state.raw<{ site: string | null; listed?: PackStatus }>();
  /** How many bytes have come, while a download is under way. */
  let received = $state<number | null>(null);
  let problem = $state("");
  const stop = new AbortController();

  onMount(() => {
    void attempt(async () => {
      const [site, packs] = await Promise.all([from ?? packSite(), call("packs_list")]);
      known = { site: isPrivate ? null : site, listed: packs.find((pack) => pack.id === id) };
      if (now) await fetchPack();
    });
    return () => stop.abort();
  });

  async function attempt(work: () => Promise<void>): Promise<void> {
    problem = "";
    await work().catch((caught: unknown) => (problem = describe(caught)));
    received = null;
  }

  async function fetchPack(): Promise<void> {
    if (!known?.site) return;
    received = 0;
    const outcome = await download(id, known.site, stop.signal, (bytes) => (received = bytes));
    if (stop.signal.aborted) return;
    if (outcome === "kept") done(true);
    else problem = t(`packs-failed-${outcome}`);
  }

  async function install(): Promise<void> {
    const added = await call("packs_add_file");
    if (added === id) done(true);
    else if (added) problem = t("packs-other-file");
  }
</script>

{#if known || problem}
  {const listed = $derived(known?.listed)}
  <Dialog title={languageName(language)} close={() => done(false)}>
    {#if mark === "own" && !known?.site}
      <p>{t("packs-offer-own")}</p>
    {:else}
      <p>{listed || mark === "own" ? t("packs-offer") : t("packs-offer-older")}</p>
      {#if known && !known.site}<p>{t("packs-no-site")}</p>{/if}
    {/if}
    {#if listed}
      <p class="soft">
        {t("packs-facts", { count: listed.words[0], size: megabytes(listed.bytes) })}
      </p>
    {/if}
    {#if received !== null}
      {const share = $derived(listed && Math.min(1, received / listed.bytes))}
      <div
        class="stack"
        role="progressbar"
        aria-label={t("packs-downloading")}
        aria-valuenow={share && Math.round(share * 100)}
      >
        {#if share !== undefined}<Meter {share} />{/if}
        <p class="soft numeric">
          {received > 0 && share ? percent(share) : t("packs-downloading")}
        </p>
      </div>
    {:else if !isPrivate && (problem || !known?.site)}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <Button onclick={() => attempt(install)}>{t("packs-from-file")}</Button>
    {/if}
    <div class="spread">
      <Button onclick={() => done(false)}>{t("app-cancel")}</Button>
      {#if known?.site}
        <Button kind="primary" disabled={received !== null} onclick={() => attempt(fetchPack)}>
          {problem ? t("app-try-again") : t("packs-download")}
        </Button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .problem {
    color: var(--bad);
  }
</style>

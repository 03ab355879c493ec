<script lang="ts">
  import Load from "../kit/Load.svelte";
  import Screen from "../kit/Screen.svelte";
  import { shell } from "../kit/command";
  import Credits from "../packs/Credits.svelte";
  import { t } from "../text";
  import type { ScreenProps } from "./screen";

  const { back }: ScreenProps = $props();

  const files = import.meta.glob<string>("../../../licenses/*.txt", {
    query: "?raw",
    import: "default",
  });
  const notices = Object.entries(files).map(([path, read]) => ({
    name: path.replace(/^.*\/|\.txt$/g, ""),
    read,
  }));
  let open = $state<Record<string, boolean>>({});
</script>

<Screen title={t("app-about")} {back}>
  <div class="card stack">
    <h2>{t("app-name")}</h2>
    <Load from={() => shell("version")}>
      {#snippet children(version)}<p class="soft">{t("about-version", { version })}</p>{/snippet}
    </Load>
    <p>{t("about-privacy")}</p>
    <p>{t("about-licence")}</p>
  </div>
  <h2>{t("about-notices")}</h2>
  <details class="card" bind:open={open.packs}>
    <summary>{t("packs-title")}</summary>
    {#if open.packs}<Credits />{/if}
  </details>
  {#each notices as { name, read } (name)}
    <details class="card" bind:open={open[name]}>
      <summary>{name}</summary>
      {#if open[name]}
        <Load from={read}>
          {#snippet children(notice)}<pre class="selectable">{notice}</pre>{/snippet}
        </Load>
      {/if}
    </details>
  {/each}
</Screen>

<style>
  details {
    padding-block: 0;
  }
  summary {
    padding-block: 0.85em;
    font-weight: 600;
    cursor: pointer;
  }
  pre {
    margin: 0 0 1em;
    color: var(--ink-soft);
    font: inherit;
    font-size: 0.85em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>

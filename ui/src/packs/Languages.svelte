<!-- The language packs: those on this device, and those to be had. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Trash from "@lucide/svelte/icons/trash";
  import type { PackStatus } from "../bindings/packs";
  import Button from "../kit/Button.svelte";
  import { compare } from "../kit/format";
  import Load from "../kit/Load.svelte";
  import { confirm, notify } from "../kit/messages.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { call, report } from "./api";
  import { offer } from "./get";
  import { languageName, megabytes } from "./names";

  const { back }: { back: () => void } = $props();

  let changes = $state(0);
  const nameOf = (pack: PackStatus): string => languageName(pack.about.language);

  async function list(): Promise<PackStatus[]> {
    void changes;
    const packs = (await call("packs_list")).filter(({ about }) => !about.own);
    return packs.sort((one, other) => compare(nameOf(one), nameOf(other)));
  }

  function change(work: Promise<unknown>): void {
    void work.catch(report).finally(() => changes++);
  }

  function welcome(id: string | null): void {
    if (id) notify(t("packs-installed", { language: languageName(id.split("-")[0] ?? "") }));
  }

  async function get({ id }: PackStatus): Promise<void> {
    if (await offer(id, { now: true })) welcome(id);
  }

  async function remove(pack: PackStatus): Promise<void> {
    const title = t("packs-remove-named", { language: nameOf(pack) });
    const question = { title, body: t("packs-remove-body"), action: t("packs-remove") };
    if (await confirm(question)) await call("packs_remove", { id: pack.id });
  }
</script>

{#snippet group(title: string, packs: PackStatus[])}
  {#if packs.length > 0}
    <h2>{title}</h2>
    <ul class="card">
      {#each packs as pack (pack.id)}
        {const language = $derived(nameOf(pack))}
        <li class="across">
          <span class="lines">
            <strong>
              {language}
              {#if pack.about.name.toLowerCase() !== language.toLowerCase()}
                <span class="soft" lang={pack.about.language}>{pack.about.name}</span>
              {/if}
            </strong>
            <span class="soft">
              {t("packs-facts", { count: pack.words[0], size: megabytes(pack.bytes) })}
            </span>
            {#if !pack.current}<span class="soft">{t("packs-older")}</span>{/if}
          </span>
          {#if pack.held === "no"}
            <Button
              icon={Download}
              label={t("packs-download-named", { language })}
              onclick={() => change(get(pack))}
            />
          {:else if pack.held === "kept"}
            <Button
              icon={Trash}
              label={t("packs-remove-named", { language })}
              onclick={() => change(remove(pack))}
            />
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Screen title={t("packs-title")} {back}>
  <p>{t("packs-intro")}</p>
  <Load from={list}>
    {#snippet children(packs)}
      {@render group(
        t("packs-here"),
        packs.filter(({ held }) => held !== "no"),
      )}
      {@render group(
        t("packs-more"),
        packs.filter(({ held }) => held === "no"),
      )}
    {/snippet}
  </Load>
  <Button icon={FolderOpen} onclick={() => change(call("packs_add_file").then(welcome))}>
    {t("packs-from-file")}
  </Button>
</Screen>

<style>
  ul {
    padding-block: 0;
  }
  li {
    padding-block: calc(var(--gap) * 0.75);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  strong {
    font-weight: 620;
  }
  strong span {
    font-weight: 400;
  }
</style>

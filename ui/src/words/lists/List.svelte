<!-- One list: what became of its entries, and a short one's boards, to play or to send. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Share from "@lucide/svelte/icons/share-2";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../../kit/Button.svelte";
  import { facts } from "../../kit/format";
  import Link from "../../kit/Link.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import { confirm } from "../../kit/messages.svelte";
  import Screen from "../../kit/Screen.svelte";
  import ShareDialog from "../../kit/ShareDialog.svelte";
  import { call as packs } from "../../packs/api";
  import { languageName } from "../../packs/names";
  import { t } from "../../text";
  import { settings } from "../api";
  import type { ListScreen, ScreenProps } from "../navigation.svelte";
  import Tiles from "../Tiles.svelte";
  import { vocabularies } from "../vocabularies.svelte";
  import { call, report } from "./api";
  import Omissions from "./Omissions.svelte";

  const { navigation, screen }: ScreenProps & { screen: ListScreen } = $props();
  const { id, round, report: imported } = $derived(screen);
  const name = $derived(vocabularies.nameOf(id));

  let shared = $state<string | null>(null);

  function choose(): void {
    void settings.set({ vocabulary: id });
    navigation.looksAt = null;
    navigation.reset({ kind: "menu" });
  }

  async function remove(): Promise<void> {
    const sure = await confirm({
      title: t("lists-remove-title", { name }),
      body: t("lists-remove-body"),
      action: t("lists-remove"),
    });
    if (!sure) return;
    await packs("packs_remove", { id });
    navigation.pop();
    await vocabularies.load();
  }
</script>

<Screen title={name} back={navigation.pop}>
  {#snippet actions()}
    <Button icon={Trash} label={t("lists-remove")} onclick={() => remove().catch(report)} />
  {/snippet}

  <Load from={() => call("words_list", { id })}>
    {#snippet children({ count, language, words })}
      <div class="card stack">
        <h2>{facts(t("lists-words", { count }), languageName(language))}</h2>
        {#if words}<p class="soft selectable words" lang={language}>{words.join(" · ")}</p>{/if}
        {#if imported?.repeats}<p>{t("lists-repeats", { count: imported.repeats })}</p>{/if}
      </div>
      {#if imported?.omissions.length}
        <div class="card stack">
          <h2>{t("lists-left-out")}</h2>
          <Omissions omissions={imported.omissions} />
        </div>
      {/if}

      {#if words}
        <h2>{t("lists-boards")}</h2>
        <p class="soft">{t("lists-boards-detail")}</p>
        <Load from={() => call("words_list_boards", { id, round })}>
          {#snippet children(boards)}
            <ul class="columns" style:--column="18rem">
              {#each boards as { board, letters, words, code }, index (index)}
                {const title = $derived(t("lists-board", { number: index + 1 }))}
                {const width = $derived(Math.sqrt(letters.length))}
                {const grid = $derived({ width, letters, neighbours: [], language })}
                <li class="card stack" aria-label={title}>
                  <div class="across">
                    <div class="picture"><Tiles {grid} aria-label={title} /></div>
                    <div class="lines">
                      <h3>{title}</h3>
                      <p class="soft words" lang={language}>{words.join(" · ")}</p>
                    </div>
                  </div>
                  <div class="spread">
                    <Button
                      icon={Play}
                      onclick={() => navigation.start({ kind: "lesson", list: id, board })}
                    >
                      {t("lists-play")}
                    </Button>
                    {#if code}
                      <Button icon={Share} onclick={() => (shared = code)}>
                        {t("lists-share")}
                      </Button>
                    {/if}
                  </div>
                  {#if !code}<p class="soft">{t("lists-link-too-long")}</p>{/if}
                </li>
              {/each}
            </ul>
            <Button
              icon={Shuffle}
              onclick={() => navigation.replace({ kind: "list", id, round: round + 1 })}
            >
              {t("lists-deal-again")}
            </Button>
          {/snippet}
        </Load>
        <Link title={t("lists-choose")} detail={t("lists-choose-detail")} onclick={choose} />
      {:else}
        <p class="soft">{t("lists-too-long-to-share")}</p>
        <MainAction onclick={choose}>{t("lists-choose")}</MainAction>
      {/if}
    {/snippet}
  </Load>
</Screen>

{#if shared}
  <ShareDialog
    title={t("lists-share-title")}
    body={t("lists-share-body")}
    target={{ code: shared }}
    close={() => (shared = null)}
  />
{/if}

<style>
  .words {
    overflow-wrap: anywhere;
  }
  li {
    justify-content: space-between;
  }
  .picture {
    display: grid;
    flex: none;
    width: min(8.5rem, 42vw);
    aspect-ratio: 1;
  }
</style>

<script lang="ts">
  import Dumbbell from "@lucide/svelte/icons/dumbbell";
  import type { MissedWord } from "../../bindings/words";
  import Empty from "../../kit/Empty.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { withPack } from "../../packs/get";
  import { t } from "../../text";
  import { call } from "../api";
  import { languageOf } from "../language";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";

  const { navigation }: ScreenProps = $props();
  const vocabulary = $derived(vocabularies.current);

  async function load(): Promise<MissedWord[]> {
    const missed = await withPack(() => call("words_missed", { vocabulary }));
    // Without the words there is no telling which were missed.
    if (!missed) navigation.pop();
    return missed ?? [];
  }
</script>

<Screen title={t("words-menu-practice")} back={navigation.pop}>
  <Load live from={load}>
    {#snippet children(missed)}
      {#if missed.length === 0}
        <Empty
          icon={Dumbbell}
          title={t("words-practice-none")}
          detail={t("words-practice-none-detail")}
        />
      {:else}
        <p>{t("words-practice-about")}</p>
        <MainAction onclick={() => navigation.start({ kind: "practice" })}>
          {t("words-practice-start")}
        </MainAction>
        <ul class="card columns" style:--column="8rem">
          {#each missed as { word, misses } (word)}
            <li class="lines">
              <strong lang={languageOf(vocabulary)}>{word}</strong>
              <span class="soft">{t("words-practice-misses", { count: misses })}</span>
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Load>
</Screen>

<style>
  li {
    line-height: 1.2;
  }
</style>

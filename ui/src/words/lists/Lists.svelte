<script lang="ts">
  import ListPlus from "@lucide/svelte/icons/list-plus";
  import NotebookPen from "@lucide/svelte/icons/notebook-pen";
  import Empty from "../../kit/Empty.svelte";
  import { compare, facts } from "../../kit/format";
  import Link from "../../kit/Link.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { languageName } from "../../packs/names";
  import { t } from "../../text";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";

  const { navigation }: ScreenProps = $props();

  const own = $derived(
    vocabularies.packs
      .filter(({ about }) => about.own)
      .sort((one, other) => compare(one.about.name, other.about.name)),
  );
</script>

<Screen title={t("lists-title")} back={navigation.pop}>
  <Load live from={() => vocabularies.load()}>
    {#if own.length === 0}
      <Empty icon={NotebookPen} title={t("lists-none")} detail={t("lists-none-detail")} />
    {:else}
      <div class="columns" style:--column="17rem">
        {#each own as { id, about, words: [count] } (id)}
          <Link
            icon={NotebookPen}
            title={about.name}
            detail={facts(t("lists-words", { count }), languageName(about.language))}
            onclick={() => navigation.push({ kind: "list", id, round: 0 })}
          />
        {/each}
      </div>
    {/if}
    <MainAction icon={ListPlus} onclick={() => navigation.open("newList")}>
      {t("lists-add")}
    </MainAction>
  </Load>
</Screen>

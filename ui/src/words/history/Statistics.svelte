<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import WholeWord from "@lucide/svelte/icons/whole-word";
  import Empty from "../../kit/Empty.svelte";
  import { number } from "../../kit/format";
  import Meter from "../../kit/Meter.svelte";
  import Paged from "../../kit/Paged.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../text";
  import { call } from "../api";
  import { languageOf } from "../language";
  import type { ScreenProps } from "../navigation.svelte";
  import Vocabularies from "./Vocabularies.svelte";

  const { navigation }: ScreenProps = $props();
  let search = $state("");
</script>

<Screen title={t("words-statistics")} back={navigation.pop}>
  <Vocabularies {navigation} />
  <TextField
    label={t("words-history-search")}
    unlabelled
    placeholder={t("words-history-search")}
    bind:value={search}
  />
  <Paged from={(page) => call("words_statistics", { search, page, vocabulary: navigation.shown })}>
    {#snippet children(rows)}
      <div class="card">
        <table>
          <thead class="soft">
            <tr>
              <th scope="col">{t("words-history-word")}</th><th scope="col">
                {t("words-history-times-played")}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each rows as { word, count } (word)}
              <tr>
                <th scope="row" lang={languageOf(navigation.shown)}>{word}</th>
                <td>
                  <div class="count numeric">
                    <Meter share={count / (rows[0]?.count ?? count)} />{number(count)}
                  </div>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/snippet}
    {#snippet empty()}
      {#if search.trim()}
        <Empty
          icon={Search}
          title={t("words-history-no-such-word")}
          detail={t("words-history-no-such-word-detail")}
        />
      {:else}
        <Empty
          icon={WholeWord}
          title={t("words-history-no-words")}
          detail={t("words-history-no-words-detail")}
        />
      {/if}
    {/snippet}
  </Paged>
</Screen>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding-block: 0.4em;
    font-weight: 560;
    text-align: left;
  }
  thead th:last-child {
    text-align: right;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .count {
    display: grid;
    grid-template-columns: 1fr minmax(2.5em, auto);
    align-items: center;
    font-weight: 600;
    text-align: right;
  }
</style>

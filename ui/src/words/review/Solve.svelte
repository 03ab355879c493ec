<script lang="ts">
  import type { BoardReview } from "../../bindings/words";
  import { facts } from "../../kit/format";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { withPack } from "../../packs/get";
  import { t } from "../../text";
  import { call, describe, errorOf } from "../api";
  import { ENGLISH } from "../language";
  import { wordsName } from "../names";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";
  import Review from "./Review.svelte";

  const { navigation }: ScreenProps = $props();

  let letters = $state("");
  let error = $state<string | null>(null);
  let board = $state.raw<BoardReview | null>(null);
  const vocabulary = $derived(vocabularies.current);
  const isEnglish = $derived(vocabulary === ENGLISH);

  function explain(caught: unknown): string {
    const error = errorOf(caught);
    return !isEnglish && error.kind === "board" && error.cause.kind === "notALetter"
      ? t("languages-error-notALetter", error.cause)
      : describe(caught);
  }

  async function solve(): Promise<void> {
    try {
      board = await withPack(() => call("words_solve", { letters, vocabulary }));
      error = null;
    } catch (caught) {
      error = explain(caught);
    }
  }
</script>

{#if board}
  <Screen title={t("words-review-title")} back={() => (board = null)} wide>
    <Review {board} played={false} />
  </Screen>
{:else}
  <Screen title={t("words-menu-solve")} back={navigation.pop}>
    <TextField
      label={facts(t("words-solve-letters"), wordsName(vocabulary))}
      rows={5}
      placeholder={isEnglish ? t("words-solve-example") : undefined}
      detail={t(isEnglish ? "words-solve-detail" : "languages-solve-detail")}
      {error}
      bind:value={letters}
    />
    <MainAction onclick={solve}>{t("words-solve-solve")}</MainAction>
  </Screen>
{/if}

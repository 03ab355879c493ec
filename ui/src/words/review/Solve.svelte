<script lang="ts">
  import type { BoardReview } from "../../bindings/words";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../text";
  import { call, describe } from "../api";
  import type { ScreenProps } from "../navigation.svelte";
  import Review from "./Review.svelte";

  const { navigation }: ScreenProps = $props();

  let letters = $state("");
  let error = $state<string | null>(null);
  let board = $state.raw<BoardReview | null>(null);

  async function solve(): Promise<void> {
    try {
      board = await call("words_solve", { letters });
      error = null;
    } catch (caught) {
      error = describe(caught);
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
      label={t("words-solve-letters")}
      rows={5}
      placeholder={t("words-solve-example")}
      detail={t("words-solve-detail")}
      {error}
      bind:value={letters}
    />
    <MainAction onclick={solve}>{t("words-solve-solve")}</MainAction>
  </Screen>
{/if}

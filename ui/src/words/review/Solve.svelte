<script lang="ts">
  import type { BoardReview } from "../../bindings/words";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { text } from "../../text/words";
  import { text as review } from "../../text/words-review";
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
  <Screen title={review.title} back={() => (board = null)} wide>
    <Review {board} played={false} />
  </Screen>
{:else}
  <Screen title={text.menu.solve} back={navigation.pop}>
    <TextField
      label={text.solve.letters}
      rows={5}
      placeholder={text.solve.example}
      detail={text.solve.detail}
      {error}
      bind:value={letters}
    />
    <MainAction onclick={solve}>{text.solve.solve}</MainAction>
  </Screen>
{/if}

<script lang="ts">
  import Dumbbell from "@lucide/svelte/icons/dumbbell";
  import Empty from "../../kit/Empty.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { text as words } from "../../text/words";
  import { call } from "../api";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
  const text = words.practice;
</script>

<Screen title={words.menu.practice} back={navigation.pop}>
  <Load live from={() => call("words_missed")}>
    {#snippet children(missed)}
      {#if missed.length === 0}
        <Empty icon={Dumbbell} title={text.none} detail={text.noneDetail} />
      {:else}
        <p>{text.about}</p>
        <MainAction onclick={() => navigation.start({ kind: "practice" })}>
          {text.start}
        </MainAction>
        <ul class="card columns" style:--column="8rem">
          {#each missed as { word, misses } (word)}
            <li class="lines">
              <strong>{word}</strong> <span class="soft">{text.misses(misses)}</span>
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

<!-- What a challenge holds, told so that someone who has never played can begin. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Invitation } from "../../bindings/words";
  import Link from "../../kit/Link.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { savedGame } from "../../kit/navigation";
  import { text as shellText } from "../../text/shell";
  import { text } from "../../text/words";
  import { text as dailyText, waits } from "../../text/words-daily";
  import Art from "../Art.svelte";
  import type { ScreenProps } from "../navigation.svelte";

  interface Props extends ScreenProps {
    invitation: Invitation;
    code: string;
  }
  const { navigation, invitation, code }: Props = $props();
  const { score, choice, admission } = $derived(invitation);

  $effect(() => announce(text.challenge.toBeat(score)));
</script>

<div class="card stack">
  <span class="game-art"><Art /></span>
  <div>
    <h2>{text.challenge.toBeat(score)}</h2>
    <p class="soft">
      {admission.kind === "daily"
        ? dailyText.ofDay(admission.date, admission.hunt)
        : text.settingsOf(choice, navigation.english)}
    </p>
  </div>
  {#if admission.kind === "daily"}
    <p>{waits[admission.wait]}</p>
  {:else}
    <p>{admission.kind === "replay" ? text.challenge.seen : text.challenge.how(choice)}</p>
  {/if}
</div>

{#if admission.kind !== "daily"}
  <MainAction onclick={() => navigation.start({ kind: "challenge", text: code })}>
    {admission.kind === "replay" ? text.challenge.replay : text.challenge.start}
  </MainAction>
  <!-- A link is often opened again in the middle of its own game. -->
  <Load from={() => savedGame("words", "challenge")}>
    {#snippet children(saved)}
      {#if saved}
        <Link
          title={shellText.continue}
          detail={text.saved(saved)}
          end={Play}
          onclick={() => navigation.continue(saved.id)}
        />
      {/if}
    {/snippet}
  </Load>
{:else if admission.wait === "today" || admission.wait === "unfinished"}
  {const daily = $derived(admission.hunt ? "hunt" : "words")}
  {const day = $derived(admission.wait === "today" ? undefined : admission.date)}
  <MainAction onclick={() => navigation.replace({ kind: "daily", daily, day })}>
    {dailyText.open(admission.hunt)}
  </MainAction>
{/if}

<style>
  .card {
    align-items: center;
    padding-block: clamp(var(--gap), 4vh, 2.5rem);
    text-align: center;
    text-wrap: balance;
  }
  .game-art {
    width: min(20vh, 11rem);
    rotate: -3deg;
  }
  h2 {
    font-size: min(1.9rem, 10vw);
  }
</style>

<!-- What a challenge holds, told so that someone who has never played can begin. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Invitation } from "../../bindings/words";
  import { dayName } from "../../daily/dates";
  import Link from "../../kit/Link.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { savedGame } from "../../kit/navigation";
  import { t } from "../../text";
  import Art from "../Art.svelte";
  import { isTimed } from "../choice";
  import { ENGLISH } from "../language";
  import { describeSaved } from "../modes";
  import { settingsName, wordsName } from "../names";
  import type { ScreenProps } from "../navigation.svelte";

  interface Props extends ScreenProps {
    invitation: Invitation;
    code: string;
  }
  const { navigation, invitation, code }: Props = $props();
  const { score, choice, vocabulary, admission } = $derived(invitation);
  const mode = $derived(vocabulary === ENGLISH ? "challenge" : `challenge/${vocabulary}`);

  $effect(() => announce(t("words-challenge-to-beat", { score })));
</script>

<div class="card stack">
  <span class="game-art"><Art /></span>
  <div>
    <h2>{t("words-challenge-to-beat", { score })}</h2>
    <p class="soft">
      {admission.kind === "daily"
        ? t("words-daily-of-day", { day: dayName(admission.date), hunt: admission.hunt })
        : settingsName(choice, navigation.english, vocabulary)}
    </p>
    {#if wordsName(vocabulary)}<p class="soft">{wordsName(vocabulary)}</p>{/if}
  </div>
  {#if admission.kind === "daily"}
    <p>{t(`words-wait-${admission.wait}`)}</p>
  {:else}
    <p>
      {admission.kind === "replay"
        ? t("words-challenge-seen")
        : t("words-challenge-how", { timed: isTimed(choice) })}
    </p>
  {/if}
</div>

{#if admission.kind !== "daily"}
  <MainAction onclick={() => navigation.start({ kind: "challenge", text: code })}>
    {admission.kind === "replay" ? t("words-challenge-replay") : t("words-challenge-start")}
  </MainAction>
  <!-- A link is often opened again in the middle of its own game. -->
  <Load from={() => savedGame("words", mode)}>
    {#snippet children(saved)}
      {#if saved}
        <Link
          title={t("app-continue")}
          detail={describeSaved(saved)}
          end={Play}
          onclick={() => navigation.continue(saved.id)}
        />
      {/if}
    {/snippet}
  </Load>
{:else if admission.wait === "today" || admission.wait === "unfinished"}
  {const daily = $derived(admission.hunt ? "hunt" : "words")}
  {const day = $derived(admission.wait === "today" ? undefined : admission.date)}
  <MainAction
    onclick={() => navigation.replace({ kind: "daily", daily, day, language: vocabulary })}
  >
    {t("words-daily-open", { hunt: admission.hunt })}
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

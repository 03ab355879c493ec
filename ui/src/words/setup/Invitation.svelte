<!-- What a challenge holds, told so that someone who has never played can begin. -->
<script lang="ts">
  import type { Invitation } from "../../bindings/words";
  import { dayName } from "../../daily/dates";
  import MainAction from "../../kit/MainAction.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { t } from "../../text";
  import Art from "../Art.svelte";
  import { isTimed } from "../choice";
  import { settingsName, wordsName } from "../names";
  import type { ScreenProps } from "../navigation.svelte";

  interface Props extends ScreenProps {
    invitation: Invitation;
    code: string;
  }
  const { navigation, invitation, code }: Props = $props();
  const { score, choice, vocabulary, admission } = $derived(invitation);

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
  {:else if admission.kind !== "inProgress"}
    <p>
      {admission.kind === "replay"
        ? t("words-challenge-seen")
        : t("words-challenge-how", { timed: isTimed(choice) })}
    </p>
  {/if}
</div>

{#if admission.kind === "inProgress"}
  {const id = $derived(admission.id)}
  <MainAction onclick={() => navigation.continue(id)}>{t("app-continue")}</MainAction>
{:else if admission.kind !== "daily"}
  <MainAction onclick={() => navigation.start({ kind: "challenge", text: code })}>
    {admission.kind === "replay" ? t("words-challenge-replay") : t("words-challenge-start")}
  </MainAction>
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

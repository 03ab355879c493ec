<!-- The time, the score, and the buttons that aren't about the current word. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Dices from "@lucide/svelte/icons/dices";
  import Pause from "@lucide/svelte/icons/pause";
  import Button from "../../kit/Button.svelte";
  import { minutesAndSeconds, number } from "../../kit/format";
  import { announce } from "../../kit/messages.svelte";
  import Meter from "../../kit/Meter.svelte";
  import type { Session } from "../../kit/session.svelte";
  import { t } from "../../text";
  import type { GameFrame } from "../api";
  import { sounds } from "./sounds";

  interface Props {
    session: Session<GameFrame>;
    reroll: () => void;
    quit: () => void;
    leave: () => void;
  }
  const { session, reroll, quit, leave }: Props = $props();
  const HURRY_SECONDS = 10;

  const { view, limitMs } = $derived(session.frame);
  const cost = $derived(view.rules.rerollCost);

  let tick = $state({});
  const seconds = $derived.by(() => {
    void tick;
    const remaining = session.remainingMs();
    return remaining === null ? null : Math.ceil(remaining / 1000);
  });
  const hurry = $derived(seconds !== null && seconds <= HURRY_SECONDS);
  const playing = $derived(session.playing);

  // Wakes once a second, as the digit changes.
  $effect(() => {
    void tick;
    const remaining = session.remainingMs();
    if (!remaining || !playing) return;
    const timer = setTimeout(() => (tick = {}), (remaining % 1000) + 2);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!playing || !seconds) return;
    if (seconds <= 5) sounds.tick();
    if (seconds === 30 || seconds === HURRY_SECONDS)
      announce(t("words-play-seconds-left", { count: seconds }));
  });
</script>

<header class="stack">
  <div class="across figures">
    {#if view.hunt}
      <Button
        icon={ArrowLeft}
        label={t("words-play-leave")}
        disabled={session.ended}
        onclick={leave}
      />
      <p class="figure tally">
        <span class="soft">{t("words-hunt-found")}</span>
        <strong class="numeric">
          {number(view.hunt.found)}<small>{`/${number(view.hunt.total)}`}</small>
        </strong>
      </p>
    {:else}
      <p class={["figure", { hurry }]} role="timer">
        <span class="soft">
          {seconds === null ? t("words-play-to-find") : t("words-play-time")}
        </span>
        <strong class="numeric">
          {seconds === null ? number(view.toFind ?? 0) : minutesAndSeconds(seconds)}
        </strong>
      </p>
    {/if}
    <div class="buttons">
      {#if cost !== null}
        <Button label={t("words-play-reroll-for", { cost })} disabled={!playing} onclick={reroll}>
          <span class="short"><Dices size="1.2em" aria-hidden="true" /></span>
          <span class="long">{t("words-play-reroll")}</span>
          {number(-cost)}
        </Button>
      {/if}
      <Button disabled={session.ended} onclick={quit}>{t("words-play-quit")}</Button>
      {#if !view.hunt}
        <Button
          icon={Pause}
          label={t("words-play-pause")}
          disabled={!playing}
          onclick={() => session.pause()}
        />
      {/if}
    </div>
    <p class="figure score">
      <span class="soft">{t("words-play-score")}</span>
      {#key view.score}<strong class="numeric">{number(view.score)}</strong>{/key}
    </p>
  </div>
  {#if limitMs}
    <Meter share={((seconds ?? 0) * 1000) / limitMs} colour={hurry ? "var(--bad)" : undefined} />
  {/if}
</header>

<style>
  header {
    gap: calc(var(--gap) * 0.6);
  }
  .figures {
    flex-wrap: wrap;
    gap: 4px;
  }
  .figure {
    display: flex;
    flex: 1 0 0;
    flex-direction: column;
    line-height: 1.05;
    white-space: nowrap;
  }
  .score {
    align-items: flex-end;
  }
  strong {
    font-size: clamp(1.55em, 7.6vmin, 2.2em);
    font-weight: 700;
  }
  .tally {
    margin-left: 0.4em;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.65em;
    font-weight: 550;
  }
  .score strong {
    animation: bump 0.25s ease-out;
  }
  .hurry strong {
    color: var(--bad);
  }
  /* Short of room, the buttons take more lines and leave the figures whole. */
  .buttons {
    display: flex;
    flex: 999 1 0;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
    max-width: max-content;
    white-space: nowrap;
  }
  .buttons :global(button:not(.bare)) {
    gap: 0.25em;
    padding-inline: 0.6em;
    font-size: 0.95em;
  }
  .short {
    display: none;
  }
  @media (max-width: 374px), (orientation: landscape) and (max-width: 700px) {
    .short {
      display: flex;
    }
    .long {
      display: none;
    }
  }
  @keyframes bump {
    from {
      transform: scale(1.25);
    }
  }
</style>

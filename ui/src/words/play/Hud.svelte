<!-- The time, the score, and the buttons that aren't about the current word. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import Button from "../../kit/Button.svelte";
  import { secondsOf } from "../../kit/clock.svelte";
  import { minutesAndSeconds, number } from "../../kit/format";
  import { announce } from "../../kit/messages.svelte";
  import Meter from "../../kit/Meter.svelte";
  import { t } from "../../text";
  import type { Game } from "./game.svelte";
  import { sounds } from "./sounds";

  interface Props {
    game: Game;
    /** The way out of a Hunt with no clock. */
    leave?: () => void;
    children: Snippet;
  }
  const { game, leave, children }: Props = $props();
  const HURRY_SECONDS = 10;

  const { session } = $derived(game);
  const { view, limitMs } = $derived(session.frame);
  const playing = $derived(session.playing);
  const left = secondsOf(
    () => session.remainingMs() ?? 0,
    () => playing,
    // The last seconds are heard, so they keep time.
    (): unknown => hurry || game.tracer.lull(),
  );
  const seconds = $derived(limitMs === null ? null : left.current);
  const hurry = $derived(seconds !== null && seconds <= HURRY_SECONDS);

  $effect(() => {
    if (!playing || !seconds) return;
    if (seconds <= 5) sounds.tick();
    if (seconds === 30 || seconds === HURRY_SECONDS)
      announce(t("words-play-seconds-left", { count: seconds }));
  });

  /** The word's frame then replaces this element. */
  function scoreAhead({ firstChild }: Element): void {
    game.onScore = (score) => firstChild && (firstChild.nodeValue = number(score));
  }
</script>

<header class="stack">
  <div class="across figures">
    {#if view.hunt && seconds === null}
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
    <div class="buttons">{@render children()}</div>
    <p class="figure score">
      <span class="soft">{t("words-play-score")}</span>
      <span class="room numeric" data-score={number(view.score)}>
        {#key view.score}<strong {@attach scoreAhead}>{number(view.score)}</strong>{/key}
      </span>
    </p>
  </div>
  {#if limitMs}
    <Meter
      ticks
      share={((seconds ?? 0) * 1000) / limitMs}
      colour={hurry ? "var(--bad)" : undefined}
    />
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
  .figure > strong,
  .room {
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
  .room {
    position: relative;
  }
  .room::before {
    content: attr(data-score);
    visibility: hidden;
  }
  /* Out of the flow, so that a word's score lays out nothing else. */
  .room strong {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: flex-end;
    contain: size layout;
    font-weight: inherit;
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
  @keyframes bump {
    from {
      transform: scale(1.25);
    }
  }
</style>

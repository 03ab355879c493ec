<!-- What is said over the board, clear of the hand: the word being drawn, and what came of it. -->
<script lang="ts">
  import { announce } from "../../kit/messages.svelte";
  import { afterPaint } from "../../kit/motion";
  import { t } from "../../text";
  import { settings } from "../api";
  import { tileFace } from "../face";
  import Cheer from "./Cheer.svelte";
  import type { Game } from "./game.svelte";

  const { game }: { game: Game } = $props();
  const { session, tracer } = $derived(game);

  /** How long a newcomer looks at a Hunt before the hints are pointed out. */
  const STUCK_MS = 25_000;
  const MISS_MS = 1300;

  const word = $derived(game.spell(tracer.shown.selection.path));
  const drawn = $derived(
    session.playing && tracer.shown.drawing ? tileFace(word, game.language) : "",
  );
  const isNew = $derived(!settings.value.introduced);
  // Someone who taps where others drag must learn that a word still has to be submitted.
  const coaching = $derived(isNew && word.length >= game.view.rules.shortest);

  const miss = $derived(tracer.miss);
  $effect(() => {
    if (!miss) return;
    announce(t(`words-miss-${miss.why}`));
    const timer = setTimeout(() => (tracer.miss = null), MISS_MS);
    return () => clearTimeout(timer);
  });

  let stuck = $state(false);
  const mayBeStuck = $derived(
    isNew && game.view.hunt !== null && game.view.setup.help.hints && !game.view.hinted,
  );
  $effect(() => {
    if (!mayBeStuck) return;
    const timer = setTimeout(() => (stuck = true), STUCK_MS);
    return () => clearTimeout(timer);
  });

  const advice = $derived.by(() => {
    if (!session.playing || drawn) return null;
    if (miss) return { says: t(`words-miss-${miss.why}`), isAnnounced: true };
    if (game.recent?.bad) return { says: game.recent.says, isAnnounced: true, refused: true };
    if (coaching) return { says: t("words-play-now-submit") };
    return stuck && mayBeStuck ? { says: t("words-hunt-stuck") } : null;
  });

  // A cheer makes way for the next word.
  $effect.pre(() => {
    if (game.cheer && (drawn || miss || !session.playing)) game.cheer = null;
  });
</script>

{#if advice}
  <p class={["over bubble coach", { refused: advice.refused }]} aria-hidden={advice.isAnnounced}>
    {advice.says}
  </p>
{/if}
{#each game.cheer ? [game.cheer] : [] as find (find)}
  {#await afterPaint() then}
    <div class="over"><Cheer {find} /></div>
  {/await}
{/each}
<!-- Always there, so that a drag's first step has nothing to build. -->
<div class="above" {@attach tracer.trail.part}>
  <p class={["over bubble drawn", { empty: !drawn }]} lang={game.language} aria-hidden="true">
    {drawn || "…"}
  </p>
</div>

<style>
  .over {
    position: absolute;
    bottom: calc(100% + 0.3em);
    left: 50%;
    z-index: 3;
    white-space: nowrap;
    transform: translateX(-50%);
    pointer-events: none;
  }
  .bubble {
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: var(--tile-chosen);
    color: var(--tile-ink);
    font-size: 1.45em;
    font-weight: 650;
    box-shadow: 0 0.1em 0.5em rgb(0 0 0 / 0.25);
  }
  /* A longer word then lays out nothing but itself. */
  .above {
    position: absolute;
    inset: 0 auto auto 0;
    z-index: 3;
    width: 100%;
    height: 0;
    contain: size layout;
  }
  .empty {
    visibility: hidden;
  }
  .coach {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1em;
  }
  .refused {
    background: var(--bad);
  }
  /* Sideways, a cheer goes beside the board, which has little room above it. */
  @media (min-aspect-ratio: 6/5) {
    div.over {
      bottom: 36%;
      left: calc(100% + min(11em, 22vw));
    }
  }
  @media (min-aspect-ratio: 6/5) and (max-height: 559.99px) {
    .bubble {
      bottom: calc(100% - 1.12em);
      font-size: 1.15em;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 560px) {
    div.over {
      bottom: calc(100% + 0.3em);
      left: 50%;
    }
    div.over > :global(*) {
      display: flex;
      align-items: center;
    }
  }
</style>

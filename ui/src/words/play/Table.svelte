<!-- A game in play, alone or in a race: the board, the word being entered, and those played. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { announce } from "../../kit/messages.svelte";
  import { afterPaint } from "../../kit/motion";
  import { vibrate } from "../../kit/platform";
  import Sparks from "../../kit/Sparks.svelte";
  import { t } from "../../text";
  import { settings } from "../api";
  import Task from "../goal/Task.svelte";
  import { choiceName } from "../names";
  import { notesOf } from "../notes";
  import Board from "./Board.svelte";
  import Entry from "./Entry.svelte";
  import Found from "./Found.svelte";
  import type { Game } from "./game.svelte";
  import Keyboard from "./Keyboard.svelte";
  import Remarks from "./Remarks.svelte";
  import { NOTHING, takeBack } from "./selection";
  import { sounds } from "./sounds";

  interface Props {
    game: Game;
    hud: Snippet;
    /** In place of the board, while the game is paused. */
    cover?: Snippet;
  }
  const { game, hud, cover }: Props = $props();

  /** How high a word's tiles jump, in tiles. */
  const JUMPS = { small: 0.03, medium: 0.07, large: 0.13, huge: 0.22 };

  const roomy = new MediaQuery(
    "(min-aspect-ratio: 6/5) and (min-width: 60em) and (min-height: 38em)",
  );

  const onlyTouch = new MediaQuery("(hover: none)");

  let board = $state<Board>();
  let found = $state<Found>();

  const { session, tracer } = untrack(() => game);
  untrack(() => game).onFound = async ({ played, size }) => {
    void afterPaint().then(() => board?.ripple(played.path, JUMPS[size]));
    await tick();
    await found?.land(played, board?.tileElement(played.path.at(-1) ?? 0));
  };

  const { view, status } = $derived(session.frame);
  const ending = $derived(status.kind === "ended" ? status.ending : null);
  const { choice } = $derived(view.setup);
  const glide = $derived(settings.value[`${choice.ruleSet}Mouse`] === "glide");
  const chosen = $derived(tracer.shown.selection.path.length);
  const word = $derived(game.spell(tracer.shown.selection.path));
  const { hunt, rush } = $derived(view);
  const notes = $derived(notesOf({ hunt, rush }));
  const ledger = $derived(view.hunt !== null && roomy.current);

  // A touch screen raises its keyboard only for a language that has a field.
  const ways = $derived(
    t(onlyTouch.current && !view.grid?.typing ? "words-play-ways-touch" : "words-play-ways"),
  );
  const hasStray = $derived(tracer.shown.selection.stray !== "");

  const hintAt = $derived(session.playing && view.setup.help.hints ? game.hint : null);
  const hint = $derived(
    view.hint && {
      word: game.spell(view.hint.start).padEnd(view.hint.length, "_").replaceAll("_", " _"),
      says: t("words-play-hint-length", { length: view.hint.length }),
      bad: false,
    },
  );

  $effect(() => {
    if (chosen === 0) return;
    sounds.tile(chosen);
    untrack(() => vibrate("tick"));
  });

  $effect(() => {
    if (hasStray) announce(t("words-play-not-on-board"));
  });

  $effect(() => {
    if (status.kind !== "playing") untrack(() => tracer.set(ending ? NOTHING : tracer.selection));
  });

  $effect(() => {
    if (!ending) return;
    if (ending !== "quit") announce(t(`words-ending-${ending}`));
    if (ending === "timeUp") sounds.end();
    if (ending === "finished") sounds.won();
  });
</script>

<main class={["play-text", { ledger, challenge: view.setup.occasion.kind === "challenge" }]}>
  <h1 class="visually-hidden">{choiceName(choice)}</h1>
  <div class="hud">
    {@render hud()}
    <Task {session} lengths={!ledger} hint={hintAt} />
  </div>
  <div class={["found", { counting: view.wordsLeft && !view.hunt, brief: view.hunt ?? view.rush }]}>
    <Found bind:this={found} {view} {ledger} hint={hintAt} />
  </div>

  <div class="board">
    {#if view.grid}
      {#key view.played.length}
        <Board
          bind:this={board}
          grid={view.grid}
          {tracer}
          {glide}
          faded={view.faded}
          hinted={view.hint?.start ?? []}
          {notes}
          live={session.playing}
        />
      {/key}
    {:else}
      {@render cover?.()}
    {/if}
    {#if ending && ending !== "quit"}
      <p class="ending">
        {#if ending === "finished"}<Sparks count={70} reach={14} />{/if}
        <span>{t(`words-ending-${ending}`)}</span>
      </p>
    {/if}
    <Remarks {game} />
  </div>

  <div class="entry">
    <Entry
      {word}
      language={game.language}
      stray={tracer.shown.selection.stray}
      note={game.recent ?? hint ?? game.verdict}
      prompt={session.playing && view.played.flat().length === 0 ? ways : ""}
      live={session.playing}
      takeBack={() => tracer.set(takeBack(tracer.selection))}
      submit={() => tracer.finish()}
      hint={view.setup.help.hints ? () => game.hint(null) : null}
    >
      {#if view.grid?.typing && session.playing}<Keyboard grid={view.grid} {tracer} />{/if}
    </Entry>
  </div>
</main>

<style>
  main {
    --space: calc(var(--gap) * 0.75);
    --side: min(100vw - 2 * var(--gutter), 68vh);
    display: flex;
    flex-direction: column;
    gap: var(--space);
    width: calc(var(--side) + 2 * var(--gutter));
    max-width: 100%;
    height: 100%;
    margin: auto;
    padding: var(--gutter);
    /* Sparks fly wide. */
    overflow: clip;
  }
  /* So that each is painted again only when it changes. */
  .hud,
  .entry {
    isolation: isolate;
  }
  .hud {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space);
  }
  .found {
    flex: 1 0 0;
    min-height: 3.1em;
  }
  .brief {
    min-height: 2.2em;
  }
  /* The score to beat has a line. */
  .challenge .found {
    flex-basis: 3.55em;
  }
  .board {
    position: relative;
    flex: 0 1 var(--side);
    min-height: 0;
  }
  .ending {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
  }
  .ending span {
    padding: 0.4em 0.8em;
    border-radius: 0.6em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: min(1.8em, 7vw);
    font-weight: 700;
    box-shadow: var(--shadow);
    animation: stamp 0.25s ease-out;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.5);
    }
  }

  @media (max-height: 560px) and (orientation: portrait) {
    main {
      --gutter: 8px;
      padding-block: 6px;
    }
  }

  @media (min-height: 700px) {
    .found {
      min-height: 4.6em;
    }
    .counting {
      min-height: 7em;
    }
  }

  /* Sideways: the board beside the rest, with room above it for the word being drawn. */
  @media (min-aspect-ratio: 6/5) {
    main {
      --side: min(
        100vh - 2 * var(--gutter) - 2 * var(--above),
        100vw - 3 * var(--gutter) - max(290px, 19em)
      );
      --above: 0px;
      display: grid;
      grid-template:
        "board hud" auto
        "board found" minmax(0, 1fr)
        "board entry" auto / var(--side) minmax(0, var(--beside, 28em));
      justify-content: center;
      column-gap: var(--gutter);
      width: auto;
      padding-block: max(var(--gutter), (100vh - max(var(--side), 20em)) / 2);
    }
    .hud {
      grid-area: hud;
    }
    .found {
      grid-area: found;
      min-height: 0;
    }
    .board {
      grid-area: board;
    }
    .entry {
      grid-area: entry;
    }
    .ledger {
      --beside: 34em;
      --side: min(100vh - 2 * var(--gutter) - 2 * var(--above), 52vw);
    }
  }

  @media (min-aspect-ratio: 6/5) and (min-height: 560px) {
    main {
      --above: 2em;
    }
  }
</style>

<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Pause from "@lucide/svelte/icons/pause";
  import Resume from "@lucide/svelte/icons/play";
  import Redo from "@lucide/svelte/icons/redo-2";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Share from "@lucide/svelte/icons/share-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import { onBack } from "../../kit/back.svelte";
  import Button from "../../kit/Button.svelte";
  import ShareDialog from "../../kit/ShareDialog.svelte";
  import { keyOf } from "../../kit/keys";
  import { vibrate } from "../../kit/platform";
  import { text } from "../../text/blocks";
  import { coaching, tutorial } from "../../text/blocks-guide";
  import { settings, type GameFrame } from "../api";
  import Board from "../board/Board.svelte";
  import type { ScreenProps } from "../navigation.svelte";
  import Ending from "./Ending.svelte";
  import { Game } from "./game.svelte";
  import Layout from "./Layout.svelte";
  import Panel from "./Panel.svelte";
  import Readout from "./Readout.svelte";
  import { sounds } from "./sounds";

  const { navigation, opening }: ScreenProps & { opening: GameFrame } = $props();

  /** Long enough to see the last blocks, and for a tap meant for the board to miss the card. */
  const ENDING_MS = 450;

  const game = new Game(untrack(() => opening));
  const { session, aim } = game;
  session.attach();
  const listener = { moving: (moving: boolean) => (game.moving = moving), landed: sounds.land };

  const { view, events } = $derived(session.frame);
  const { phase, level } = $derived(view);
  const mode = $derived(view.setup.mode);
  const target = $derived(aim.targetOf(aim.block));

  // A game that is opened at its ending shows that at once, and makes no fuss about it.
  let ended = $state(untrack(() => phase !== "playing"));
  let sharing = $state(false);

  $effect(() => {
    if (phase === "playing") ended = false;
    if (phase === "playing" || game.moving || untrack(() => ended)) return;
    const { destroyed, quota } = untrack(() => view);
    const won = destroyed >= quota && phase !== "stuck";
    const cleared = untrack(() => view.board.blocks.length === 0);
    const timer = setTimeout(
      () => {
        ended = true;
        sounds[won ? "passed" : "over"]();
        vibrate(won ? "success" : "failure");
      },
      cleared ? ENDING_MS * 2 : ENDING_MS,
    );
    return () => clearTimeout(timer);
  });

  // Another copy of the app has replaced this game.
  $effect(() => {
    if (session.ended && phase !== "over") untrack(navigation.toMenu);
  });

  const leave = (): void =>
    void (mode === "tutorial" ? navigation.leaveTutorial() : navigation.toMenu());
  onBack(() => {
    if (session.playing) game.pause();
    // Leaving while the last blocks fall would skip the score, and Submit Score with it.
    else if (phase === "over" && !ended) ended = true;
    else leave();
  });

  function onkeydown(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    if (altKey || document.querySelector("dialog[open]")) return;
    const pressed = (ctrlKey || metaKey ? "^" : "") + keyOf(event);
    if (pressed === "h" && mode !== "tutorial") void game.hint();
    else if (pressed === "r" || pressed === "^y" || (pressed === "^z" && shiftKey))
      void game.act("redo");
    else if (pressed === "u" || pressed === "^z") void game.act("undo");
  }
</script>

<svelte:window {onkeydown} />

<Layout
  title={view.lesson ? tutorial.step(level) : text.play.title(view)}
  score={view.score}
  share={view.par === null ? view.destroyed / view.quota : view.score / view.par}
  board={view.board}
  wordy={view.lesson !== null}
>
  {#snippet corner()}
    {#if mode === "puzzle"}
      <Button
        icon={RotateCcw}
        label={text.play.restart}
        aria-disabled={!game.allows("restart")}
        onclick={() => game.act("restart")}
      />
    {:else if mode === "tutorial" && !session.ended}
      <Button kind="quiet" onclick={leave}>{tutorial.skip}</Button>
    {/if}
    <Button icon={Pause} label={text.play.pause} disabled={!session.playing} onclick={game.pause} />
  {/snippet}

  {#snippet caption()}
    {#if view.lesson}
      <p class="coach" aria-live="polite">{coaching(view, view.lesson, settings.value.tapTwice)}</p>
    {:else}
      <p class="soft caption">{text.play.progress(view)}</p>
    {/if}
  {/snippet}

  {#key level}
    <Board
      board={view.board}
      {events}
      {aim}
      hint={view.hint?.cell ?? null}
      live={game.live}
      moving={game.moving}
      {listener}
    />
  {/key}
  {#if session.paused}
    <Panel title={text.pause.title} invited>
      <Button kind="primary" big icon={Resume} onclick={() => session.resume()}>
        {text.pause.resume}
      </Button>
      {#if view.code}
        <Button icon={Share} onclick={() => (sharing = true)}>{text.puzzle.share}</Button>
      {/if}
      <Button onclick={leave}>{mode === "tutorial" ? tutorial.leave : text.pause.quit}</Button>
    </Panel>
  {:else if ended && phase !== "playing"}
    <Ending {navigation} {game} share={() => (sharing = true)} />
  {/if}

  {#snippet bar()}
    <Button
      icon={Undo}
      label={text.play.undo}
      data-repeats
      aria-disabled={!game.allows("undo")}
      onclick={() => game.act("undo")}
    />
    {#if mode === "puzzle"}
      <Button
        icon={Redo}
        label={text.play.redo}
        data-repeats
        aria-disabled={!game.allows("redo")}
        onclick={() => game.act("redo")}
      />
    {/if}
    {#if aim.block && target}
      <Readout
        {...text.play.worth(
          aim.block,
          target,
          view.setup,
          settings.value.tapTwice && aim.isSelected(aim.block),
        )}
      />
    {:else}
      <Readout
        label={game.missed ? text.play.lone : text.play.idle(view, game.searching, game.clearable)}
      />
    {/if}
    {#if mode !== "tutorial"}
      <Button
        icon={Lightbulb}
        label={text.play.hint}
        aria-disabled={!game.live || game.searching}
        onclick={game.hint}
      />
    {/if}
  {/snippet}
</Layout>

{#if sharing && view.code}
  <ShareDialog
    title={text.puzzle.shareTitle}
    body={text.puzzle.shareBody}
    target={{ code: view.code }}
    close={() => (sharing = false)}
  />
{/if}

<style>
  .caption {
    line-height: 1.2;
  }
  .coach {
    display: flex;
    align-items: center;
    /* The same height for every lesson, so that the board keeps still. */
    min-height: 5.2em;
    margin-top: 0.4em;
    padding: 0.5em 0.8em 0.5em 1.1em;
    border-radius: 0.85em;
    border: 1px solid var(--line);
    background: var(--card);
    box-shadow: inset 5px 0 0 var(--accent);
    font-size: 1.05em;
    font-weight: 500;
  }
</style>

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
  import { announce } from "../../kit/messages.svelte";
  import { vibrate } from "../../kit/platform";
  import { t } from "../../text";
  import Backdrop from "../adventure/Backdrop.svelte";
  import Stars from "../adventure/Stars.svelte";
  import { opensWorld } from "../adventure/worlds";
  import { settings, type GameFrame } from "../api";
  import Board from "../board/Board.svelte";
  import type { ScreenProps } from "../navigation.svelte";
  import ShareGame from "../ShareGame.svelte";
  import BoostButton from "./BoostButton.svelte";
  import Boosts from "./Boosts.svelte";
  import Ending from "./Ending.svelte";
  import { Game } from "./game.svelte";
  import Goal from "./Goal.svelte";
  import { actOf, pressedIn } from "./keys";
  import Layout from "./Layout.svelte";
  import { coaching, LESSONS } from "./lessons";
  import Medal from "./Medal.svelte";
  import Panel from "./Panel.svelte";
  import Readout from "./Readout.svelte";
  import { sharedResult } from "./results";
  import { sounds } from "./sounds";
  import { boostPrompt, heading, idle, standing, worth } from "./standing";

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
  const teaches = $derived(mode === "adventure" && opensWorld(level));
  const target = $derived(aim.targetOf(aim.block));

  // A day's try that was quit is over, with groups still on the board.
  const isOpen = $derived(phase === "playing" && !(mode === "daily" && session.ended));
  const filled = $derived.by(() => {
    const { progress, awards, met } = view;
    if (awards && (met || !progress)) return awards.points / Math.max(1, awards.marks[2]);
    return progress ? 1 - progress.wanted / progress.of : view.destroyed / view.quota;
  });

  // A game that is opened at its ending shows that at once, and makes no fuss about it.
  let ended = $state(untrack(() => !isOpen));
  let sharing = $state(false);

  $effect(() => {
    if (isOpen) ended = false;
    if (isOpen || game.moving || untrack(() => ended)) return;
    const { met, awards } = untrack(() => view);
    const won = (met || !!awards?.won) && phase !== "stuck";
    const cleared = untrack(() => view.board.blocks.length === 0);
    const timer = setTimeout(
      () => {
        ended = true;
        sounds[won ? "passed" : "over"]();
        if (won && awards) sounds.awards(awards.won);
        vibrate(won ? "success" : "failure");
      },
      cleared ? ENDING_MS * 2 : ENDING_MS,
    );
    return () => clearTimeout(timer);
  });

  // It was given up, or another copy of the app has replaced it.
  $effect(() => {
    if (session.gone || (session.ended && phase !== "over" && mode !== "daily")) untrack(leave);
  });

  $effect(() => {
    void level;
    untrack(() => view.progress && isOpen && announce(standing(view)));
  });

  function leave(): void {
    if (mode === "tutorial") navigation.pop();
    else if (mode !== "adventure") navigation.toMenu();
    // A level with nothing to come back to mustn't stand in the way of the next.
    else if (!session.ended && view.taps === 0) void session.quit();
    else navigation.toMap();
  }
  onBack(() => {
    if (game.boost) game.toggleBoosts();
    else if (session.playing) game.pause();
    // Leaving while the last blocks fall would skip the score, and Submit Score with it.
    else if (phase === "over" && !ended) ended = true;
    else leave();
  });

  function onkeydown(event: KeyboardEvent): void {
    const [pressed, act] = [pressedIn(event), actOf(event)];
    if (pressed === "h" && mode !== "tutorial") void game.hint();
    else if (pressed === "b" && view.progress) game.toggleBoosts();
    else if (act) void game.act(act);
  }
</script>

<svelte:window {onkeydown} />

<Backdrop {view}>
  <Layout
    title={view.lesson
      ? t("blocks-tutorial-step", { lesson: level, count: LESSONS })
      : heading(view)}
    score={view.score}
    share={filled}
    board={view.board}
    wordy={view.lesson !== null || teaches}
  >
    {#snippet award()}
      {#if view.awards}
        {const Award = $derived(view.par === null ? Stars : Medal)}
        <span class="award"><Award won={view.awards.won} /></span>
      {/if}
    {/snippet}

    {#snippet corner()}
      {#if mode === "puzzle" || mode === "adventure"}
        <Button
          icon={RotateCcw}
          label={t("blocks-restart")}
          aria-disabled={!game.allows("restart")}
          onclick={() => game.act("restart")}
        />
      {:else if mode === "tutorial" && !session.ended}
        <Button kind="quiet" onclick={navigation.leaveTutorial}>{t("blocks-tutorial-skip")}</Button>
      {/if}
      <Button
        icon={Pause}
        label={t("blocks-pause")}
        disabled={!session.playing}
        onclick={game.pause}
      />
    {/snippet}

    {#snippet caption()}
      {#if view.lesson}
        <p class="across coach" aria-live="polite">
          {coaching(view, view.lesson, settings.value.tapTwice)}
        </p>
      {:else if view.progress}
        <Goal {view} progress={view.progress} teaches={teaches && !ended} />
      {:else}
        <p class="soft caption">{standing(view)}</p>
      {/if}
    {/snippet}

    {#key level}
      <Board
        board={game.board}
        {events}
        {aim}
        hint={game.boost ? null : (view.hint?.cell ?? null)}
        live={game.live}
        moving={game.moving}
        {listener}
      />
    {/key}
    {#if session.paused}
      <Panel title={t("blocks-paused")} invited>
        <Button kind="primary" big icon={Resume} onclick={() => session.resume()}>
          {t("blocks-resume")}
        </Button>
        {#if view.code}
          <Button icon={Share} onclick={() => (sharing = true)}>{t("blocks-share")}</Button>
        {/if}
        {#if mode === "endless"}
          <Button
            icon={RotateCcw}
            onclick={() => navigation.start({ kind: "fresh", setup: view.setup })}
          >
            {t("blocks-new-run")}
          </Button>
        {/if}
        <Button onclick={leave}>
          {t(mode === "tutorial" ? "blocks-tutorial-leave" : "blocks-quit")}
        </Button>
      </Panel>
    {:else if ended && !isOpen && !game.boost}
      <Ending {navigation} {game} share={() => (sharing = true)} />
    {/if}

    {#snippet bar()}
      {#if mode !== "daily"}
        <Button
          icon={Undo}
          label={t("blocks-undo")}
          data-repeats
          aria-disabled={!game.allows("undo")}
          onclick={() => game.act("undo")}
        />
      {/if}
      {#if mode === "puzzle"}
        <Button
          icon={Redo}
          label={t("blocks-redo")}
          data-repeats
          aria-disabled={!game.allows("redo")}
          onclick={() => game.act("redo")}
        />
      {/if}
      {#if game.boost}
        <Readout label={game.missed ?? boostPrompt(game.boost)} />
      {:else if aim.block && target}
        <Readout
          {...worth(
            aim.block,
            target,
            view.setup,
            settings.value.tapTwice && aim.isSelected(aim.block),
          )}
        />
      {:else}
        <Readout label={game.missed ?? idle(view, game.searching, game.clearable)} />
      {/if}
      {#if view.progress}<BoostButton {game} />{/if}
      {#if mode !== "tutorial"}
        <Button
          icon={Lightbulb}
          label={t("blocks-hint")}
          aria-disabled={!game.live || game.searching}
          onclick={game.hint}
        />
      {/if}
    {/snippet}
  </Layout>
</Backdrop>

{#if sharing && view.code}
  <ShareGame
    {mode}
    code={view.code}
    result={view.progress && phase === "over" ? sharedResult(view) : undefined}
    close={() => (sharing = false)}
  />
{/if}
{#if game.choosing}
  <Boosts {view} choose={game.takeBoost} close={() => (game.choosing = false)} />
{/if}

<style>
  .award {
    display: flex;
    font-size: 1.25em;
  }
  .caption {
    line-height: 1.2;
  }
  .coach {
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

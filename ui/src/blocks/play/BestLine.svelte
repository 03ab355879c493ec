<!-- Plays the best taps found for the board that has just ended. -->
<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import StepBack from "@lucide/svelte/icons/step-back";
  import StepForward from "@lucide/svelte/icons/step-forward";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { BlocksBestLine, BlocksEvent, BlocksView } from "../../bindings/blocks";
  import { onBack } from "../../kit/back.svelte";
  import Button from "../../kit/Button.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { reducedMotion } from "../../kit/motion";
  import { t } from "../../text";
  import Backdrop from "../adventure/Backdrop.svelte";
  import Canvas from "../board/Canvas.svelte";
  import { located } from "../names";
  import type { Navigation } from "../navigation.svelte";
  import { playEvents } from "./game.svelte";
  import Layout from "./Layout.svelte";
  import Readout from "./Readout.svelte";
  import { sounds } from "./sounds";

  interface Props {
    navigation: Pick<Navigation, "pop">;
    line: BlocksBestLine;
    /** How the player ended the same board. */
    played: BlocksView;
  }
  const { navigation, line, played }: Props = $props();

  /** How long each group is lit before it breaks. */
  const LOOK_MS = 420;

  let made = $state(0);
  let events = $state.raw<BlocksEvent[]>([]);
  let running = $state(untrack(() => !reducedMotion()));
  let moving = $state(true);
  const listener = { moving: (now: boolean) => (moving = now), landed: sounds.land };

  const last = $derived(line.frames[made - 1]);
  const next = $derived(line.frames[made]);
  const board = $derived(last?.board ?? line.board);
  const tapped = $derived(board.blocks.find(({ x, y }) => x === next?.tap.x && y === next.tap.y));
  const coming = $derived(next?.events.flatMap((event) => ("blocks" in event ? event.blocks : [])));

  function forward(): void {
    if (!next) return;
    playEvents(board, next.events);
    events = next.events;
    made += 1;
  }

  function step(by: 1 | -1): void {
    running = false;
    events = [];
    if (by > 0) forward();
    else made = Math.max(0, made - 1);
    if (tapped)
      announce(t("blocks-line-coming", located(tapped, board.targets[tapped.target ?? -1])));
  }

  function toggle(): void {
    if (!next) [made, events] = [0, []];
    running = !running;
  }

  $effect(() => {
    if (!next) running = false;
    if (!running || moving) return;
    const timer = setTimeout(forward, LOOK_MS);
    return () => clearTimeout(timer);
  });

  onBack(() => navigation.pop());
</script>

<svelte:document onvisibilitychange={() => (running = false)} />

<Backdrop view={played}>
  <Layout
    title={t("blocks-line-title")}
    score={last?.score ?? 0}
    share={made / line.frames.length}
    {board}
  >
    {#snippet corner()}
      <Button
        icon={X}
        label={t("app-close")}
        onclick={navigation.pop}
        {@attach (button) => button.focus()}
      />
    {/snippet}
    {#snippet caption()}
      <p class="versus numeric">
        <span>{t("blocks-line-best", { score: line.score })}</span>
        <span>
          {played.boardScore === line.score
            ? t("blocks-line-matched")
            : t("blocks-line-yours", { score: played.boardScore })}
        </span>
      </p>
    {/snippet}

    <Canvas {board} {events} lit={moving ? [] : coming} {listener} />

    {#snippet bar()}
      <Button
        icon={StepBack}
        label={t("blocks-line-back")}
        data-repeats
        aria-disabled={!last}
        onclick={() => step(-1)}
      />
      <Readout label={t("blocks-line-position", { made, count: line.frames.length })} />
      <Button
        kind="primary"
        icon={running ? Pause : Play}
        label={t(running ? "blocks-pause" : "blocks-line-play")}
        onclick={toggle}
      />
      <Button
        icon={StepForward}
        label={t("blocks-line-forward")}
        data-repeats
        aria-disabled={!next}
        onclick={() => step(1)}
      />
    {/snippet}
  </Layout>
</Backdrop>

<style>
  .versus {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1em;
    font-weight: 600;
    line-height: 1.2;
  }
</style>

<!-- The player's own board in a race. -->
<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import Button from "../../kit/Button.svelte";
  import Clock from "../../live/Clock.svelte";
  import { secondsOf } from "../../kit/clock.svelte";
  import type { RoomProps } from "../../live/game";
  import type { Race } from "../../live/runner.svelte";
  import RoomMenu from "../../live/RoomMenu.svelte";
  import Standings from "../../live/Standings.svelte";
  import { t } from "../../text";
  import { settings, type GameFrame } from "../api";
  import Board from "../board/Board.svelte";
  import { Game } from "../play/game.svelte";
  import { actOf } from "../play/keys";
  import Layout from "../play/Layout.svelte";
  import Panel from "../play/Panel.svelte";
  import Readout from "../play/Readout.svelte";
  import { sounds } from "../play/sounds";
  import { worth } from "../play/standing";
  import Leaders from "./Leaders.svelte";

  const { room, race }: RoomProps & { race: Race<GameFrame> } = $props();

  const game = untrack(() => new Game(race.frame, race));
  const { aim } = game;
  const listener = { moving: (moving: boolean) => (game.moving = moving), landed: sounds.land };

  const { view, events, limitMs, status } = $derived(race.frame);
  const target = $derived(aim.targetOf(aim.block));
  const left = secondsOf(
    () => race.remainingMs() ?? 0,
    () => race.playing,
  );
  const rivals = $derived(room.standings.filter(({ id }) => id !== room.you).slice(0, 3));
  const blocksLeft = $derived(t("live-blocks-left", { count: view.board.blocks.length }));

  function onkeydown(event: KeyboardEvent): void {
    const act = actOf(event);
    if (act) void game.act(act);
  }
</script>

<svelte:window {onkeydown} />

<Layout
  title={blocksLeft}
  score={view.score}
  share={Math.min(0.999, (left.current * 1000) / (limitMs ?? 1))}
  board={view.board}
  wordy
>
  {#snippet corner()}
    <div class="across"><Clock seconds={left.current} /><RoomMenu {room} stop={race.quit} /></div>
  {/snippet}

  {#snippet caption()}
    <div class="strip"><Standings {room} score={view.score} strip /></div>
    <div class="list"><Standings {room} score={view.score} most={4} /></div>
    <div class="rivals"><Leaders {room} standings={rivals} /></div>
  {/snippet}

  <Board
    board={game.board}
    {events}
    {aim}
    hint={null}
    live={game.live}
    moving={game.moving}
    {listener}
  />
  {#if status.kind === "ended"}
    <Panel
      title={status.ending === "timeUp" ? t("error-timeUp") : blocksLeft}
      good={status.ending === "finished"}
    >
      <p>{t("live-points", { count: view.score })}</p>
    </Panel>
  {:else if view.phase !== "playing" && !game.moving}
    <Panel title={t("blocks-no-groups")}>
      <p>{t("live-blocks-stuck")}</p>
      <Button kind="primary" onclick={() => (view.canFinish ? game.act("finish") : race.quit())}>
        {t("live-stop")}
      </Button>
    </Panel>
  {/if}

  {#snippet bar()}
    {#each [["undo", Undo], ["redo", Redo]] as const as [act, icon] (act)}
      <Button
        {icon}
        label={t(`blocks-${act}`)}
        data-repeats
        aria-disabled={!game.allows(act)}
        onclick={() => game.act(act)}
      />
    {/each}
    {#if aim.block && target}
      {const again = $derived(settings.value.tapTwice && aim.isSelected(aim.block))}
      <Readout {...worth(aim.block, target, view.setup, again)} />
    {:else}
      <Readout label={game.missed ?? t("blocks-tap-group")} />
    {/if}
    <Button
      icon={RotateCcw}
      label={t("blocks-restart")}
      aria-disabled={!game.allows("restart")}
      onclick={() => game.act("restart")}
    />
  {/snippet}
</Layout>

<style>
  .across {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
  .list,
  .rivals {
    display: none;
  }
  .rivals {
    position: relative;
    font-size: 0.8em;
  }
  /* The miniatures have the height that a square board leaves. */
  @media (max-aspect-ratio: 5/8) {
    .rivals {
      display: block;
      height: clamp(4.5em, 100vh - 100vw - 20em, 11em);
    }
  }
  @media (min-aspect-ratio: 5/4) {
    .strip {
      display: none;
    }
    .list {
      display: block;
      font-size: 0.85em;
    }
  }
  @media (min-aspect-ratio: 5/4) and (min-height: 22em) {
    .rivals {
      display: block;
      flex: 0 1 22em;
    }
  }
</style>

<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import InfinityIcon from "@lucide/svelte/icons/infinity";
  import MapIcon from "@lucide/svelte/icons/map";
  import Play from "@lucide/svelte/icons/play";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { dailies } from "../daily/api";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { ask } from "../kit/messages.svelte";
  import { savedGame } from "../kit/navigation";
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/blocks";
  import { tutorial } from "../text/blocks-guide";
  import { text as modes } from "../text/blocks-modes";
  import { text as daily } from "../text/daily-card";
  import { nextLevel, starsOn } from "./adventure/progress";
  import { call, settings } from "./api";
  import type { ScreenProps } from "./navigation.svelte";
  import Picture from "./Picture.svelte";

  const { navigation }: ScreenProps = $props();
  const { menu } = text;
  const SKYLINE = [
    "1.............",
    "1...0.....3..2",
    "10..0.4...3.22",
    "00.22.41..3401",
    "032*2114.b4401",
    "03211314003442",
    "33110334002122",
    "21100224411133",
  ];
  const CELL = 46;

  let room = $state<DOMRectReadOnly>();
  /** As much of the skyline as fills the room that the menu leaves. */
  const rows = $derived.by(() => {
    if (!room) return [];
    const columns = Math.max(1, Math.min(14, Math.round(room.width / CELL)));
    const height = Math.min(8, Math.floor((room.height / room.width) * (columns + 0.32) - 0.32));
    const left = Math.min(2, 14 - columns);
    return height < 2 ? [] : SKYLINE.slice(-height).map((row) => row.slice(left, left + columns));
  });

  function newGame(): void {
    if (settings.value.introduced)
      void navigation.start({ kind: "fresh", setup: { mode: "levels" } });
    else void offerTutorial();
  }

  async function offerTutorial(): Promise<void> {
    const answer = await ask({
      ...tutorial.offer(true),
      answers: [
        { value: "no", label: tutorial.decline },
        { value: "yes", label: tutorial.accept, kind: "primary" },
      ],
    });
    if (!answer) return;
    void settings.set({ introduced: true });
    await (answer === "yes"
      ? navigation.startTutorial(true)
      : navigation.start({ kind: "fresh", setup: { mode: "levels" } }));
  }
</script>

<Screen title={text.title} back={navigation.pop}>
  {#snippet actions()}
    <Button
      icon={CircleHelp}
      label={menu.instructions}
      onclick={() => navigation.open("instructions")}
    />
  {/snippet}

  <Load
    live
    from={() =>
      Promise.all([
        savedGame("blocks", "levels"),
        savedGame("blocks", "endless"),
        call("blocks_map"),
        dailies(),
      ])}
  >
    {#snippet children([saved, run, map, today])}
      <div class="skyline" bind:contentRect={room}>
        {#if rows.length > 0}<Picture {rows} />{/if}
      </div>
      {#snippet loadGame()}
        <Link
          primary={!!saved}
          disabled={!saved}
          icon={FolderOpen}
          title={menu.loadGame}
          detail={saved ? text.saved(saved) : menu.nothingSaved}
          onclick={() => saved && navigation.load(saved.id)}
        />
      {/snippet}
      {#if saved}{@render loadGame()}{/if}
      <Link
        primary={!saved}
        icon={MapIcon}
        title={modes.adventure}
        detail={modes.adventureDetail(nextLevel(map), starsOn(map))}
        onclick={() => navigation.open("adventure")}
      />
      <Link icon={Play} title={menu.newGame} detail={menu.newGameDetail} onclick={newGame} />
      {#if !saved}{@render loadGame()}{/if}
      <Link
        icon={CalendarDays}
        title={daily.titles.blocks}
        detail={daily.state("blocks", today.tries.blocks.state)}
        onclick={() => navigation.open("daily")}
      />
      <Link
        icon={InfinityIcon}
        title={modes.endless}
        detail={run ? text.saved(run) : modes.endlessDetail}
        onclick={() =>
          run
            ? navigation.load(run.id)
            : navigation.start({ kind: "fresh", setup: { mode: "endless" } })}
      />
      <Link
        icon={Puzzle}
        title={text.puzzle.title}
        detail={menu.puzzleDetail}
        onclick={() => navigation.open("puzzle")}
      />
    {/snippet}
  </Load>

  {#snippet footer()}
    <Button icon={Trophy} onclick={() => navigation.open("scores")}>{text.scores}</Button>
    <Button icon={SlidersHorizontal} onclick={() => navigation.open("settings")}>
      {menu.settings}
    </Button>
  {/snippet}
</Screen>

<style>
  .skyline {
    position: relative;
    flex: 1 0 0;
    max-height: 26rem;
  }
</style>

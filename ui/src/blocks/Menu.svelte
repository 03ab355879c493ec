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
  import { describeState } from "../daily/state";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { ask } from "../kit/messages.svelte";
  import { savedGame } from "../kit/navigation";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { nextLevel, starsOn } from "./adventure/progress";
  import { call, settings } from "./api";
  import type { ScreenProps } from "./navigation.svelte";
  import Picture from "./Picture.svelte";
  import { describeSaved } from "./saved";

  const { navigation }: ScreenProps = $props();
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
      title: t("blocks-tutorial-offer"),
      body: t("blocks-tutorial-offer-newcomer"),
      answers: [
        { value: "no", label: t("blocks-tutorial-decline") },
        { value: "yes", label: t("blocks-tutorial-accept"), kind: "primary" },
      ],
    });
    if (!answer) return;
    void settings.set({ introduced: true });
    await (answer === "yes"
      ? navigation.startTutorial(true)
      : navigation.start({ kind: "fresh", setup: { mode: "levels" } }));
  }
</script>

<Screen title={t("blocks-title")} back={navigation.pop}>
  {#snippet actions()}
    <Button
      icon={CircleHelp}
      label={t("blocks-instructions")}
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
          title={t("blocks-load-game")}
          detail={saved ? describeSaved(saved) : t("blocks-nothing-saved")}
          onclick={() => saved && navigation.load(saved.id)}
        />
      {/snippet}
      {#if saved}{@render loadGame()}{/if}
      <Link
        primary={!saved}
        icon={MapIcon}
        title={t("blocks-adventure")}
        detail={starsOn(map) === 0
          ? t("blocks-adventure-new")
          : t("blocks-adventure-begun", { level: nextLevel(map), stars: starsOn(map) })}
        onclick={() => navigation.open("adventure")}
      />
      <Link
        icon={Play}
        title={t("blocks-new-game")}
        detail={t("blocks-new-game-detail")}
        onclick={newGame}
      />
      {#if !saved}{@render loadGame()}{/if}
      <Link
        icon={CalendarDays}
        title={t("daily-title-blocks")}
        detail={describeState("blocks", today.tries.blocks.state)}
        onclick={() => navigation.open("daily")}
      />
      <Link
        icon={InfinityIcon}
        title={t("blocks-endless")}
        detail={run ? describeSaved(run) : t("blocks-endless-detail")}
        onclick={() =>
          run
            ? navigation.load(run.id)
            : navigation.start({ kind: "fresh", setup: { mode: "endless" } })}
      />
      <Link
        icon={Puzzle}
        title={t("blocks-puzzle")}
        detail={t("blocks-puzzle-detail")}
        onclick={() => navigation.open("puzzle")}
      />
    {/snippet}
  </Load>

  {#snippet footer()}
    <Button icon={Trophy} onclick={() => navigation.open("scores")}>{t("blocks-scores")}</Button>
    <Button icon={SlidersHorizontal} onclick={() => navigation.open("settings")}>
      {t("app-settings")}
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

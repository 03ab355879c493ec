<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Play from "@lucide/svelte/icons/play";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Button from "../kit/Button.svelte";
  import { shell } from "../kit/command";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { ask } from "../kit/messages.svelte";
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/blocks";
  import { tutorial } from "../text/blocks-guide";
  import { settings } from "./api";
  import NameDialog from "./NameDialog.svelte";
  import type { ScreenProps } from "./navigation.svelte";
  import Picture from "./Picture.svelte";

  const { navigation }: ScreenProps = $props();
  const { menu } = text;
  const SKYLINE = ["1......3.", "10..2..34", "002*21b34", "032211044", "333100022"];

  let naming = $state(false);

  function newGame(): void {
    if (settings.value.introduced) void navigation.start({ fresh: { mode: "levels" } });
    else if (settings.value.name) void offerTutorial();
    else naming = true;
  }

  async function offerTutorial(): Promise<void> {
    naming = false;
    const answer = await ask({
      ...tutorial.offer,
      answers: [
        { value: "no", label: tutorial.decline },
        { value: "yes", label: tutorial.accept, kind: "primary" },
      ],
    });
    if (!answer) return;
    void settings.set({ introduced: true });
    await (answer === "yes"
      ? navigation.startTutorial(true)
      : navigation.start({ fresh: { mode: "levels" } }));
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

  <Load from={() => shell("saved_games")}>
    {#snippet children(games)}
      {const saved = $derived(
        games.find(({ game, mode }) => game === "blocks" && mode === "levels"),
      )}
      <div class="skyline"><Picture rows={SKYLINE} /></div>
      <Link
        primary={!saved}
        icon={Play}
        title={menu.newGame}
        detail={menu.newGameDetail}
        onclick={newGame}
      />
      <Link
        primary={!!saved}
        disabled={!saved}
        icon={FolderOpen}
        title={menu.loadGame}
        detail={saved ? text.saved(saved) : menu.nothingSaved}
        onclick={() => saved && navigation.load(saved.id)}
      />
      <Link
        icon={Puzzle}
        title={text.puzzle.title}
        detail={menu.puzzleDetail}
        onclick={() => navigation.open("puzzle")}
      />
      <div class="spread">
        <Button icon={Trophy} onclick={() => navigation.open("scores")}>{text.scores}</Button>
        <Button icon={SlidersHorizontal} onclick={() => navigation.open("settings")}>
          {menu.settings}
        </Button>
      </div>
    {/snippet}
  </Load>
</Screen>

{#if naming}
  <NameDialog first close={() => (naming = false)} done={offerTutorial} />
{/if}

<style>
  .skyline {
    display: flex;
    max-height: 36vh;
    margin-block: 1px var(--gap);
  }
  @media (max-height: 600px) {
    .skyline {
      display: none;
    }
  }
</style>

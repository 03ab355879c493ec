<script lang="ts" module>
  import { untrack, type Component } from "svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { lockPortrait } from "../kit/platform";
  import Adventure from "./adventure/Adventure.svelte";
  import Daily from "./Daily.svelte";
  import Instructions from "./Instructions.svelte";
  import Menu from "./Menu.svelte";
  import { Navigation, type ScreenName, type ScreenProps } from "./navigation.svelte";
  import BestLine from "./play/BestLine.svelte";
  import Play from "./play/Play.svelte";
  import Puzzle from "./Puzzle.svelte";
  import Scores from "./Scores.svelte";
  import Settings from "./Settings.svelte";

  export const screens: Record<ScreenName, Component<ScreenProps>> = {
    menu: Menu,
    adventure: Adventure,
    daily: Daily,
    puzzle: Puzzle,
    settings: Settings,
    instructions: Instructions,
  };
</script>

<script lang="ts">
  const { entryPoint, leave }: GameProps = $props();

  lockPortrait();
</script>

<!-- Nothing that entering reads, such as the language, may start the game again. -->
<Load from={() => untrack(() => Navigation.enter(entryPoint, leave))} back={leave}>
  {#snippet children(navigation)}
    {#each [navigation.top] as screen (screen)}
      {#if screen.kind === "play"}
        <Play {navigation} opening={screen.frame} />
      {:else if screen.kind === "bestLine"}
        <BestLine {navigation} line={screen.line} played={screen.played} />
      {:else if screen.kind === "scores"}
        <Scores {navigation} first={screen.setup} own={screen.own} />
      {:else if screen.kind === "daily"}
        <Daily {navigation} day={screen.day} />
      {:else if screen.kind === "puzzle"}
        <Puzzle {navigation} refused={screen.refused} />
      {:else}
        {const Screen = $derived(screens[screen.kind])}
        <Screen {navigation} />
      {/if}
    {/each}
  {/snippet}
</Load>

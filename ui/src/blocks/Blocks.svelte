<script lang="ts">
  import type { Component } from "svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { lockPortrait } from "../kit/platform";
  import Instructions from "./Instructions.svelte";
  import Menu from "./Menu.svelte";
  import { Navigation, type Plain, type ScreenProps } from "./navigation.svelte";
  import BestLine from "./play/BestLine.svelte";
  import Play from "./play/Play.svelte";
  import Puzzle from "./Puzzle.svelte";
  import Scores from "./Scores.svelte";
  import Settings from "./Settings.svelte";

  const { entrance, leave }: GameProps = $props();

  const screens: Record<Plain, Component<ScreenProps>> = {
    menu: Menu,
    puzzle: Puzzle,
    settings: Settings,
    instructions: Instructions,
  };

  lockPortrait();
</script>

<Load from={() => Navigation.enter(entrance, leave)}>
  {#snippet children(navigation)}
    {#each [navigation.top] as screen (screen)}
      {#if screen.name === "play"}
        <Play {navigation} opening={screen.frame} />
      {:else if screen.name === "bestLine"}
        <BestLine {navigation} line={screen.line} played={screen.played} />
      {:else if screen.name === "scores"}
        <Scores {navigation} first={screen.setup} own={screen.own} />
      {:else}
        {const Screen = $derived(screens[screen.name])}
        <Screen {navigation} />
      {/if}
    {/each}
  {/snippet}
</Load>

<script lang="ts" module>
  import { untrack, type Component } from "svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { lockPortrait } from "../kit/platform";
  import { control } from "../kit/session.svelte";
  import Adventure from "./adventure/Adventure.svelte";
  import type { GameFrame } from "./api";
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

  /** Only a game that was played out has a card to come back to. */
  export async function reopen(kind: string, id: string): Promise<object | null> {
    const frame = kind === "result" ? await control<GameFrame>("look", id) : null;
    return frame?.view.phase === "over" && !frame.view.lesson ? { kind: "play", frame } : null;
  }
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

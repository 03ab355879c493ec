<!-- Loads a game, and gives the router its screens. -->
<script lang="ts">
  import type { Component } from "svelte";
  import type { EntryPoint, GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { showing } from "../kit/showing.svelte";
  import { hosts, type Stack } from "../kit/stack.svelte";
  import { gameIn } from "./places";
  import { returnTo } from "./return";
  import type { Router } from "./router.svelte";
  import type { Screen } from "./screen";

  interface Props {
    screen: Extract<Screen, { kind: "game" }>;
    router: Router;
    /** Resolves once the preferences are there. */
    ready: () => Promise<void>;
  }
  const { screen, router, ready }: Props = $props();

  const leave = (): void => router.screens.pop();

  let opened = $state.raw<{ stack: Stack<object>; settled: boolean }>();

  // On its way into play a game passes its menu, which a reload just then must not come back to.
  $effect(() => {
    if (!opened || !(opened.settled || showing.heading || showing.session)) return;
    router.inner = { of: screen, stack: opened.stack };
  });

  async function enter(): Promise<[Component<GameProps>, EntryPoint]> {
    const { game, places } = screen;
    const [loaded] = await Promise.all([game.load(), ready()]);
    const { entryPoint, screens } = places
      ? await returnTo(places, game, loaded)
      : { entryPoint: screen.entryPoint, screens: [] };

    hosts.set(leave, (stack, first) => {
      const [bottom, ...rest] = gameIn(first) ? [...screens, first] : screens;
      if (bottom) stack.reset(bottom, ...rest);
      opened = { stack, settled: entryPoint.kind === "menu" || entryPoint.kind === "screen" };
    });
    return [loaded.default, entryPoint];
  }
</script>

<Load from={enter} back={leave}>
  {#snippet children([Game, entryPoint])}<Game {entryPoint} {leave} />{/snippet}
</Load>

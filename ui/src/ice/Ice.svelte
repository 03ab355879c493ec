<script lang="ts">
  import { untrack } from "svelte";
  import { onBack } from "../kit/back.svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { ice, settings } from "./api";
  import Menu from "./Menu.svelte";
  import Play from "./play/Play.svelte";
  import Replay from "./Replay.svelte";
  import Results from "./Results.svelte";
  import { Routes } from "./routes";
  import Rules from "./Rules.svelte";
  import Settings from "./Settings.svelte";
  import SetUp from "./SetUp.svelte";

  const { entrance, leave }: GameProps = $props();
  const routes = untrack(() => new Routes(entrance, leave));
  const pages = { menu: Menu, setUp: SetUp, rules: Rules, settings: Settings, results: Results };

  // For a game that fails to open.
  onBack(routes.back);
</script>

<Load from={() => settings.load()}>
  {#each [routes.place] as place (place)}
    {#if place.name === "play"}
      <Load from={() => ice("ice_look", { id: place.id })}>
        {#snippet children(frame)}<Play {frame} tutorial={place.tutorial} {routes} />{/snippet}
      </Load>
    {:else if place.name === "replay"}
      <Load from={() => ice("ice_review", { id: place.id, step: 0 })}>
        {#snippet children(first)}<Replay id={place.id} {first} {routes} />{/snippet}
      </Load>
    {:else}
      {const Page = $derived(pages[place.name])}
      <Page {routes} />
    {/if}
  {/each}
</Load>

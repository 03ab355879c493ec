<script lang="ts">
  import { untrack } from "svelte";
  import { onBack } from "../kit/back.svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { call, settings } from "./api";
  import Menu from "./Menu.svelte";
  import Play from "./play/Play.svelte";
  import Replay from "./Replay.svelte";
  import Results from "./Results.svelte";
  import { Navigation } from "./navigation";
  import Rules from "./Rules.svelte";
  import Settings from "./Settings.svelte";
  import SetUp from "./SetUp.svelte";

  const { entrance, leave }: GameProps = $props();
  const navigation = untrack(() => new Navigation(entrance, leave));
  const pages = { menu: Menu, setUp: SetUp, rules: Rules, settings: Settings, results: Results };

  // For a game that fails to open.
  onBack(navigation.pop);
</script>

<Load from={() => settings.load()}>
  {#each [navigation.top] as place (place)}
    {#if place.name === "play"}
      <Load from={() => call("ice_look", { id: place.id })}>
        {#snippet children(frame)}<Play {frame} tutorial={place.tutorial} {navigation} />{/snippet}
      </Load>
    {:else if place.name === "replay"}
      <Load from={() => call("ice_review", { id: place.id, step: 0 })}>
        {#snippet children(first)}<Replay id={place.id} {first} {navigation} />{/snippet}
      </Load>
    {:else}
      {const Page = $derived(pages[place.name])}
      <Page {navigation} />
    {/if}
  {/each}
</Load>

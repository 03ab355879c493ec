<script lang="ts">
  import Link from "../kit/Link.svelte";
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/shell";
  import { games } from "./games";
  import { screenOf, type PlaceProps } from "./place";

  const { go, back }: PlaceProps = $props();
</script>

<Screen title={text.statistics} {back}>
  {#each games as game (game.name)}
    <div class="stack" style:--accent="var(--{game.name})">
      <h2>{game.title}</h2>
      {#each game.statistics as { name, title, icon } (name)}
        <Link {icon} {title} onclick={() => go(screenOf(game, name))} />
      {/each}
    </div>
  {/each}
</Screen>

<style>
  h2 {
    margin-top: var(--gap);
    color: var(--accent);
  }
</style>

<script lang="ts">
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/words";
  import { guide } from "../text/words-guide";
  import type { ScreenProps } from "./navigation.svelte";
  import Tiles from "./Tiles.svelte";

  const { navigation }: ScreenProps = $props();
  const { scoring } = guide;
  const grid = { width: 4, letters: "s t a r qu i e n u l t o".split(" "), neighbours: [] };
</script>

<Screen title={text.menu.howToPlay} back={navigation.pop}>
  <div class="example">
    <Tiles {grid} path={[4, 5, 6, 10]} next={[7, 9, 11]} directed aria-label={guide.example} />
  </div>
  {#each guide.sections as { title, points } (title)}
    <div class="card stack">
      <h2>{title}</h2>
      <ul class="stack">
        {#each points as point (point)}<li>{point}</li>{/each}
      </ul>
    </div>
  {/each}
  <div class="card stack">
    <h2>{scoring.title}</h2>
    <table class="numeric">
      <thead>
        <tr><th scope="col">{scoring.letters}</th><th scope="col">{scoring.points}</th></tr>
      </thead>
      <tbody>
        {#each scoring.rows as [letters, points] (letters)}
          <tr><td>{letters}</td><td>{points}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</Screen>

<style>
  .example {
    height: min(13rem, 45vh);
  }
  table {
    border-collapse: collapse;
    text-align: left;
  }
  td {
    padding-block: 0.3em;
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import type { ScreenProps } from "./navigation.svelte";
  import Tiles from "./Tiles.svelte";

  const { navigation }: ScreenProps = $props();
  const [TWO, THREE, FOUR] = [
    [1, 2],
    [1, 2, 3],
    [1, 2, 3, 4],
  ] as const;
  const sections = $derived([
    { title: t("words-guide-words"), points: FOUR.map((at) => t(`words-guide-words-${at}`)) },
    { title: t("words-guide-hunt"), points: FOUR.map((at) => t(`words-guide-hunt-${at}`)) },
    { title: t("words-guide-rush"), points: FOUR.map((at) => t(`words-guide-rush-${at}`)) },
    { title: t("words-guide-ranks"), points: TWO.map((at) => t(`words-guide-ranks-${at}`)) },
    { title: t("words-guide-entering"), points: FOUR.map((at) => t(`words-guide-entering-${at}`)) },
    { title: t("words-guide-more"), points: THREE.map((at) => t(`words-guide-more-${at}`)) },
  ]);
  const scores = [
    ["2", 0],
    ["3–4", 1],
    ["5", 2],
    ["6", 3],
    ["7", 5],
    ["8+", 11],
  ] as const;
  const grid = { width: 4, letters: "s t a r qu i e n u l t o".split(" "), neighbours: [] };
</script>

<Screen title={t("words-menu-how-to-play")} back={navigation.pop}>
  <div class="example">
    <Tiles
      {grid}
      path={[4, 5, 6, 10]}
      next={[7, 9, 11]}
      directed
      aria-label={t("words-guide-example")}
    />
  </div>
  {#each sections as { title, points } (title)}
    <div class="card stack">
      <h2>{title}</h2>
      <ul class="stack">
        {#each points as point (point)}<li>{point}</li>{/each}
      </ul>
    </div>
  {/each}
  <div class="card stack">
    <h2>{t("words-guide-scoring-title")}</h2>
    <table class="numeric">
      <thead>
        <tr>
          <th scope="col">{t("words-guide-scoring-letters")}</th><th scope="col">
            {t("words-guide-scoring-points")}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each scores as [letters, points] (letters)}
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

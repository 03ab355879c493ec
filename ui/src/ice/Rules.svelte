<script lang="ts">
  import type { KnownFloe } from "../bindings/ice";
  import Screen from "../kit/Screen.svelte";
  import { t, type PlainKey } from "../text";
  import Floe from "./field/Floe.svelte";
  import { plot } from "./field/geometry";
  import type { Navigation } from "./navigation";
  import { at } from "./scene";
  import { rules } from "./telling/rules";

  const { navigation }: { navigation: Navigation } = $props();

  // prettier-ignore
  const outline: [number, number][] = [[-48, -26], [-6, -52], [46, -32], [52, 22], [8, 52], [-44, 34]];
  const sample = at(
    plot({ start: 0, shapes: [{ centre: [0, 0], outline, neighbours: [] }] }, false).plots,
    0,
  );
  const bare = {
    snow: 0,
    igloo: false,
    searched: true,
    item: null,
    footing: { kind: "solid", held: 0 },
  } as const;
  const snowy = { ...bare, snow: 3, searched: false };
  const samples: [PlainKey, KnownFloe][] = [
    ["ice-legend-unknown", { ...snowy, footing: { kind: "unknown" } }],
    ["ice-legend-stable", { ...snowy, footing: { kind: "stable" } }],
    ["ice-legend-unstable", { ...snowy, footing: { kind: "unstable", holds: 2 } }],
    ["ice-legend-held", { ...snowy, footing: { kind: "solid", held: 2 } }],
    ["ice-legend-hole", { ...bare, footing: { kind: "hole" } }],
    ["ice-legend-part", { ...bare, item: "flare" }],
    ["ice-legend-searched", { ...bare, snow: 1 }],
    ["ice-legend-igloo", { ...bare, igloo: true }],
  ];
</script>

<Screen title={t("ice-rules")} back={navigation.pop}>
  {#each rules() as { title, paragraphs = [], terms = [] }, index (title)}
    <div class="card stack">
      <h2>{title}</h2>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#if terms.length > 0}
        <dl>
          {#each terms as [term, meaning] (term)}<div>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>{/each}
        </dl>
      {/if}
    </div>
    {#if index === 0}
      <div class="card stack">
        <h2>{t("ice-legend-title")}</h2>
        <ul class="columns" style:--column="15rem">
          {#each samples as [meaning, known], grain (meaning)}
            <li class="across">
              <svg viewBox="-58 -58 116 120" aria-hidden="true">
                <Floe plot={sample} {known} crowd={0} {grain} />
              </svg>
              {t(meaning)}
            </li>
          {/each}
        </ul>
      </div>
    {/if}
  {/each}
</Screen>

<style>
  svg {
    width: min(5rem, 26vw);
    border-radius: 0.8rem;
    background: #0e3552;
  }
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap);
    padding: 0.4em 0;
    border-top: 1px solid var(--line);
  }
  dt {
    flex: 0 1 7.5em;
    font-weight: 620;
  }
  dd {
    flex: 1 1 14em;
  }
</style>

<!-- Where things go around the field, in play and in a replay. -->
<script lang="ts" module>
  import { MediaQuery } from "svelte/reactivity";

  /** Whether there is room for the whole team and the log beside the field. */
  export const roomy = new MediaQuery(
    "(min-width: 52em) and (min-height: 37em) and (orientation: landscape)",
  );
  /** Whether there is room for the log, at least. */
  export const sideways = new MediaQuery("(orientation: landscape) and (min-height: 21em)");
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Scene } from "../../bindings/ice";
  import { t } from "../../text";
  import Gauges from "./Gauges.svelte";

  interface Props {
    scene: Scene;
    /** The dock holds more than usual, so a low window has no room left for the log. */
    crowded?: boolean;
    /** The ending takes the team's room and the log's. */
    ended?: boolean;
    buttons: Snippet;
    team: Snippet;
    field: Snippet;
    log: Snippet;
    dock: Snippet;
  }
  const {
    scene,
    crowded = false,
    ended = false,
    buttons,
    team,
    field,
    log,
    dock,
  }: Props = $props();
  const logged = $derived(!ended && (roomy.current || (sideways.current && !crowded)));
</script>

<main class={["play-text", { roomy: roomy.current, logged }]}>
  <h1 class="visually-hidden">{t("ice-title")}</h1>
  <header class="across">
    <Gauges {scene} {ended} />
    <div class="buttons">{@render buttons()}</div>
  </header>
  {#if !ended}<div class="team">{@render team()}</div>{/if}
  <div class="field">{@render field()}</div>
  {#if logged}<div class="log card">{@render log()}</div>{/if}
  <div class="stack dock">{@render dock()}</div>
</main>

<style>
  main {
    --space: clamp(5px, 1.5vmin, 0.7rem);
    --radius: 1em;
    display: grid;
    grid-template: "head" auto "team" auto "field" minmax(0, 1fr) "dock" auto / minmax(0, 1fr);
    gap: var(--space);
    height: 100%;
    padding: calc(var(--space) * 1.3);
  }
  header {
    grid-area: head;
    min-height: var(--touch);
    justify-content: space-between;
    gap: var(--space);
  }
  .buttons {
    display: flex;
    gap: calc(var(--space) * 0.7);
  }
  .team {
    grid-area: team;
  }
  .field {
    grid-area: field;
  }
  .log {
    grid-area: log;
    padding: 0;
    overflow: hidden;
  }
  .dock {
    grid-area: dock;
    justify-content: end;
    gap: var(--space);
    min-height: 0;
  }
  @media (orientation: landscape) {
    main {
      grid-template:
        "field head" auto "field team" auto "field dock" minmax(0, 1fr)
        / minmax(0, 1fr) max(300px, min(21em, 42vw));
    }
  }
  .logged {
    grid-template-areas: "field head" "field team" "field log" "field dock";
    grid-template-rows: auto auto minmax(0, 1fr) auto;
  }
  .roomy {
    grid-template:
      "head head" auto "field team" auto "field log" minmax(0, 1fr) "field dock" auto
      / minmax(0, 1fr) 22em;
  }
  .roomy:not(.logged) .dock {
    grid-row: 2 / 5;
    justify-content: start;
  }
</style>

<!-- How the game ended, and who did what. It leaves the uncovered field in view. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { View } from "../../bindings/ice";
  import { t } from "../../text";
  import Medal from "../art/Medal.svelte";
  import { describeOutcome } from "../telling/events";
  import { describeMedal } from "../telling/expeditions";
  import Deeds from "./Deeds.svelte";

  interface Props {
    view: View;
    /** Before the deeds, and after them. */
    children: Snippet;
    more: Snippet;
    /** The buttons that lead on. */
    ways: Snippet;
  }
  const { view, children, more, ways }: Props = $props();
  const { scene, medal, targets, deeds } = $derived(view);
  const won = $derived(scene.outcome?.kind === "won");
</script>

<section class={["stack card", { won }]}>
  <div class="across">
    {#if medal}<Medal {medal} size="min(3.4em, 16vmin)" />{/if}
    <div>
      <h2 tabindex="-1" aria-describedby="ice-outcome" {@attach (heading) => heading.focus()}>
        {t(won ? "ice-ending-won" : scene.outcome ? "ice-ending-lost" : "ice-ending-given-up")}
      </h2>
      <p id="ice-outcome">
        {describeOutcome(scene)}
        {#if medal && targets}<strong>{describeMedal(medal, targets)}</strong>{/if}
      </p>
    </div>
  </div>
  {@render children()}
  {#if deeds && view.begun}<Deeds {scene} {deeds} />{/if}
  {@render more()}
  <div class="spread ways">{@render ways()}</div>
</section>

<style>
  section {
    gap: var(--space);
    padding: calc(var(--space) * 1.5);
    overflow-y: auto;
  }
  section > :global(*) {
    flex: none;
  }
  @media (orientation: portrait) {
    section {
      max-height: 54vh;
    }
  }
  h2 {
    color: var(--bad);
    font-size: 1.45em;
    outline: none;
  }
  .won {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .won h2 {
    color: var(--accent);
  }
  .ways {
    position: sticky;
    bottom: calc(var(--space) * -1.5);
    margin: calc(var(--space) * -0.5) 0 calc(var(--space) * -1.5);
    padding: calc(var(--space) * 0.5) 0 calc(var(--space) * 1.5);
    background: inherit;
  }
  p {
    line-height: 1.2;
  }
</style>

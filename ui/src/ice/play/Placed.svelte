<!-- A sentence in which each floe's name leads to that floe. -->
<script lang="ts">
  import type { Chart, FloeId } from "../../bindings/ice";
  import { getFinder, placesIn } from "../places";

  interface Props {
    chart: Chart;
    sentence: string;
    /** Whether Tab passes its names by, as in a list that the arrow keys go through. */
    listed?: boolean;
  }
  const { chart, sentence, listed = false }: Props = $props();
  const find = getFinder();

  function press(event: KeyboardEvent, floe: FloeId): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    find(floe);
  }
</script>

{#each placesIn(chart, sentence) as { words, floe }, index (index)}
  {#if floe === undefined}{words}{:else}<span
      role="link"
      tabindex={listed ? -1 : 0}
      onclick={() => find(floe)}
      onkeydown={(event) => press(event, floe)}
    >
      {words}
    </span>{/if}
{/each}

<style>
  /* The padding is for a finger, and takes no room in the line. */
  span {
    position: relative;
    margin: 0 -0.6em;
    padding: 0.25em 0.6em;
    border-radius: 0.4em;
    color: var(--accent);
    font-weight: 650;
    text-decoration: underline;
    text-underline-offset: 0.15em;
    outline-offset: -2px;
    cursor: pointer;
  }
</style>

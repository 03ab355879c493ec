<!-- What is drawn over the floes to guide the player. -->
<script lang="ts" module>
  import type { FloeId } from "../../bindings/ice";

  export interface Guides {
    /** Where a step may go, and whether it is known to be safe. */
    steps: { floe: FloeId; safe: boolean }[];
    /** The floe that a lesson or a suggestion is about. */
    pointed: FloeId | null;
    /** What tapping the selected floe again would do. */
    prompt: string | null;
  }
</script>

<script lang="ts">
  import { at } from "../scene";
  import type { Plot } from "./geometry";

  interface Props {
    plots: Plot[];
    guides?: Guides;
    selected: FloeId | null;
    found: { floe: FloeId } | null;
    meetingPlace: FloeId | null;
  }
  const { plots, guides, selected, found, meetingPlace }: Props = $props();
</script>

{#snippet outline(floe: FloeId, kind: string)}
  {const { centre, ice } = $derived(at(plots, floe))}
  <path d={ice} class="outline {kind}" transform="translate({centre.join()})" />
{/snippet}

{#each guides?.steps ?? [] as { floe, safe } (floe)}
  {@render outline(floe, safe ? "step" : "step blind")}
{/each}
{#if guides && guides.pointed !== null && guides.pointed !== selected}
  {@render outline(guides.pointed, "pointed")}
{/if}
{#if selected !== null}
  {@render outline(selected, "casing")}
  {@render outline(selected, "selected")}
{/if}
{#key found}
  {#if found}
    <g transform="translate({at(plots, found.floe).centre.join()})">
      <circle class="found" r="60" />
    </g>
  {/if}
{/key}

{#if meetingPlace !== null}
  <g transform="translate({at(plots, meetingPlace).centre.join()})">
    <path class="flag" d="M-34 6v-52l27 9-27 10" />
  </g>
{/if}

<style>
  .outline {
    fill: none;
    stroke-linejoin: round;
  }
  .step {
    stroke: #ffb81f;
    stroke-width: 4;
  }
  .blind {
    stroke-dasharray: 5 9;
    stroke-linecap: round;
  }
  .casing {
    stroke: white;
    stroke-width: 9;
  }
  .selected {
    stroke: #0a6c7e;
    stroke-width: 5;
  }
  .pointed {
    fill: rgb(255 255 255 / 0.4);
    stroke: #f2622e;
    stroke-width: 6;
    animation: beckon 0.7s ease-in-out infinite alternate;
  }
  .flag {
    fill: #f2622e;
    stroke: #33291a;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
  .found {
    fill: none;
    stroke: #f2622e;
    stroke-width: 8;
    opacity: 0;
    animation: close-in 0.6s ease-out 2;
  }
  @keyframes close-in {
    from {
      transform: scale(3);
    }
    70% {
      opacity: 1;
    }
  }
  @keyframes beckon {
    to {
      opacity: 0.35;
    }
  }
</style>

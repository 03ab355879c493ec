<!-- One floe, with all that is known of it. The characters are drawn above. -->
<script lang="ts">
  import type { KnownFloe, Secret } from "../../bindings/ice";
  import Igloo from "../art/Igloo.svelte";
  import Thing from "../art/Thing.svelte";
  import { PARTS } from "../scene";
  import { footingLabel } from "../telling/state";
  import { lowered, type Plot } from "./geometry";

  interface Props {
    plot: Plot;
    known: KnownFloe;
    secret?: Secret;
    /** How many stand on it. */
    crowd: number;
    /** Varies the marks on the ice. */
    grain: number;
    name?: string;
  }
  const { plot, known, secret, crowd, grain, name }: Props = $props();

  const SNOWS = ["", "#c3e4f3", "#d9eef8", "#e9f5fb", "#f5fafd", "#ffffff"];
  const { footing, item } = $derived(secret ?? known);
  const hole = $derived(footing.kind === "hole");
  const label = $derived(footingLabel(footing, known.snow));
  const weak = $derived(footing.kind === "unstable");

  // The middle goes to the characters, then an igloo, then an item. The rest line up above.
  const iglooAbove = $derived(known.igloo && crowd > 0);
  const itemAbove = $derived(item !== null && (crowd > 0 || known.igloo));
  const paired = $derived(itemAbove && (iglooAbove || known.snow > 0));
  const empty = $derived(crowd === 0 && !known.igloo && !item && !hole);
  const above = $derived(empty ? (label ? -7 : 0) : crowd > 3 ? -35 : -27);
</script>

<path d={lowered(plot.ice, 4.5)} class="side" />
<path d={plot.ice} class="ice" />
<path
  class="glint"
  d="M{((grain * 7) % 11) - 26} {((grain * 5) % 13) - 2}l20-20m-11 23 9-9m18 22 14-14"
/>
<g class={{ gone: known.snow === 0 }}>
  <path d={plot.snow} fill="#a9d3e8" />
  <path d={lowered(plot.snow, -0.6 - known.snow * 0.7)} fill={SNOWS[known.snow || 1]} />
</g>

{#if name}<text class="name" x={plot.tag[0]} y={plot.tag[1] + 4}>{name}</text>{/if}

{#if hole}
  <g transform="translate(0 {known.snow > 0 ? 7 : 0}) rotate({(grain % 5) * 6 - 12})">
    <path class="rim" d="M-26-2l7-12 16-5 18 3 11 12-3 13-15 9-19-1-12-8z" />
    <path class="deep" d="M-23 3l6-11 14-5 17 3 9 10-2 8-13 8-18-1z" />
    <path class="wave" d="M-11 2q4-4 8 0t8 0 7 0" />
  </g>
{/if}

{#if known.snow > 0}
  <g class="depth" style:transform="translate({paired ? -13 : 0}px, {hole ? -24 : above}px)">
    {#if known.searched && !hole}
      <path d="M-15 0l4 4 7-9" />
    {:else}
      <path d="M-9-6.5v13M-14.6-3.2l11.2 6.4M-14.6 3.2l11.2-6.4" />
    {/if}
    <text x="1" y="6.5">{known.snow}</text>
  </g>
{/if}

{#if known.igloo}
  <g
    style:transform={iglooAbove
      ? `translate(${paired ? -9 : 0}px, ${above + 7}px) scale(${paired ? 0.85 : 1})`
      : `translate(0, ${item ? 3 : -3}px)`}
  >
    <g class="appear"><Igloo /></g>
  </g>
{/if}

{#if item}
  <g
    style:transform={itemAbove
      ? `translate(${paired ? 22 : 0}px, ${above}px) scale(0.8)`
      : `translate(0, ${known.snow > 0 ? 2 : -3}px) scale(${known.snow > 0 ? 1.05 : 1.3})`}
  >
    <g class="appear">
      <circle r="15" class={["halo", { part: PARTS.includes(item) }]} />
      <Thing {item} />
    </g>
  </g>
{/if}

{#if label}
  {const y = $derived(
    empty && known.snow === 0
      ? 0
      : empty
        ? 18
        : crowd > 3
          ? 39
          : crowd === 3
            ? 32
            : crowd > 0
              ? 37
              : 28,
  )}
  <g class={["footing", { weak }]} style:transform="translateY({y}px)">
    <rect x="-24" y="-9" width="48" height="18" rx="9" />
    <text y="4.5">{label}</text>
  </g>
{/if}

<style>
  .side {
    fill: #3b86b0;
  }
  .ice {
    fill: #7fc8e6;
    stroke: #b4e2f4;
  }
  .glint,
  .wave {
    fill: none;
    stroke: #b4e2f4;
    stroke-linecap: round;
    stroke-width: 2.5;
  }
  /* Snow that comes, and labels that make way, do so at once: a drawing is slow to animate. */
  .gone {
    opacity: 0;
    transition: opacity 0.45s;
  }
  .rim {
    fill: #3b86b0;
    stroke: #eef9fd;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  .deep {
    fill: #0b2b45;
  }
  .wave {
    stroke: #3b86b0;
    stroke-width: 1.8;
  }
  .depth path {
    fill: none;
    stroke: #3a7ba1;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  .depth text {
    fill: #17455f;
    font-size: 19px;
    font-weight: 650;
  }
  .name {
    fill: #24597a;
    font-size: 12.5px;
    font-weight: 560;
    text-anchor: middle;
  }
  .halo {
    fill: #eef9fd;
  }
  .part {
    fill: #fff3c9;
    stroke: #f2a516;
    stroke-width: 2.5;
  }
  .footing rect {
    fill: white;
    fill-opacity: 0.6;
    stroke: #5c9fc2;
  }
  .footing text {
    fill: #17455f;
    font-size: 13.5px;
    font-weight: 620;
    text-anchor: middle;
  }
  .weak rect {
    fill: #9a3412;
    fill-opacity: 1;
    stroke: none;
  }
  .weak text {
    fill: white;
  }
  .appear {
    animation: appear 0.4s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.3);
    }
  }
</style>

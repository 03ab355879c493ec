<!-- A medal on its ribbon, or the place for one. Its stars tell it apart without its colour. -->
<script lang="ts">
  import type { IceMedal } from "../../bindings/ice";

  const { medal, size = "2em" }: { medal: IceMedal | null; size?: string } = $props();

  const METALS = {
    gold: { face: "#ffc933", rim: "#a8700a", stars: ["0 -1", "-6 8", "6 8"], scale: 1 },
    silver: { face: "#dfe5ee", rim: "#6a7586", stars: ["-6 5", "6 5"], scale: 1.1 },
    bronze: { face: "#e09a5f", rim: "#7e431b", stars: ["0 5"], scale: 1.7 },
  };
</script>

<svg viewBox="-24 -25 48 50" style:width={size} style:height={size} aria-hidden="true">
  {#if medal}
    {const { face, rim, stars, scale } = $derived(METALS[medal])}
    <path d="M-17-24h12l10 18h-12z" fill="#0b7285" />
    <path d="M17-24h-12l-10 18h12z" fill="#f2622e" />
    <circle cy="5" r="17.5" fill={face} stroke={rim} stroke-width="2.5" />
    <path d="M-13 2a13.5 13.5 0 0 1 9-10" class="shine" />
    {#each stars as place (place)}
      <path
        d="M0-5l1.5 3.2 3.4.4-2.5 2.4.6 3.4-3-1.7-3 1.7.6-3.4-2.5-2.4 3.4-.4z"
        fill={rim}
        transform="translate({place}) scale({scale})"
      />
    {/each}
  {:else}
    <circle cy="2" r="17" class="none" />
  {/if}
</svg>

<style>
  .shine {
    fill: none;
    stroke: white;
    stroke-linecap: round;
    stroke-width: 2;
    opacity: 0.75;
  }
  .none {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 4 5;
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>

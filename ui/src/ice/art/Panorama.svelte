<!-- The picture at the head of the menu. -->
<script lang="ts">
  import Figure from "./Figure.svelte";
  import Igloo from "./Igloo.svelte";

  const floes = [
    ["M-20 138l96-10 50 14-30 26-116 6z", "#d9eef8"],
    ["M140 132l92-14 118 4 44 26-60 30-170-2-42-18z", "#ffffff"],
    ["M384 120l84-4 56 16-28 22-84-10z", "#7fc8e6"],
    ["M408 162l84 6 44-22 80-4v60h-250z", "#e9f5fb"],
    ["M20 190l88-12 44 16-8 20h-140z", "#7fc8e6"],
    ["M70 112l80-4 30 6-56 12z", "#c3e4f3"],
    ["M510 112l100-4v20l-62 2z", "#c3e4f3"],
  ];
</script>

<svg viewBox="0 0 600 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <defs>
    <linearGradient id="dusk" x2="0" y2="1">
      <stop stop-color="#0a2140" /><stop offset="0.7" stop-color="#1d6a86" />
      <stop offset="1" stop-color="#f3b58a" />
    </linearGradient>
    <radialGradient id="flare">
      <stop stop-color="#ff7a45" /><stop offset="1" stop-color="#ff5a36" stop-opacity="0" />
    </radialGradient>
  </defs>
  <rect width="600" height="104" fill="url(#dusk)" />
  <path
    d="M0 52q90-44 190-14t220-10 190 4v22q-90-26-190-4t-220 6-190 14z"
    fill="#6ff0c4"
    opacity="0.16"
  />
  {#each { length: 26 }, star (star)}
    <circle
      cx={(star * 137) % 600}
      cy={(star * star * 7) % 62}
      r={0.6 + (star % 3) * 0.3}
      fill="white"
    />
  {/each}
  <path d="M0 104l40-16 22 8 30-20 44 28zM440 104l40-22 24 12 30-16 66 26z" fill="#a9d3e8" />
  <rect y="103" width="600" height="97" fill="#0e3552" />
  <g stroke-width="6" stroke-linejoin="round">
    {#each floes as [d, colour] (d)}
      <path {d} fill="#3b86b0" stroke="#3b86b0" transform="translate(0 5)" />
      <path {d} fill={colour} stroke={colour} />
    {/each}
  </g>
  <path
    d="M338 122q14-50 52-76"
    fill="none"
    stroke="#ffc53d"
    stroke-width="2.5"
    stroke-dasharray="1 6"
    stroke-linecap="round"
  />
  <circle cx="392" cy="45" r="42" fill="url(#flare)" /><circle
    cx="392"
    cy="45"
    r="5.5"
    fill="#fff3c9"
  />
  <g transform="translate(192 128) scale(1.35)"><Igloo /></g>
  <g transform="translate(256 148)"><Figure who={0} role="inuit" /></g>
  <g transform="translate(296 152)"><Figure who={1} role="explorer" /></g>
  <g transform="translate(334 140)"><Figure who={2} role="inuit" /></g>
</svg>

<style>
  svg {
    width: 100%;
    height: clamp(0px, 100vh - 25rem, min(13rem, 44vw));
    border-radius: var(--radius);
  }
</style>

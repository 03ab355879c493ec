<script lang="ts">
  import Figure from "./art/Figure.svelte";
  import Igloo from "./art/Igloo.svelte";

  const floes = [
    ["M14 16 52 12 58 40 36 56 12 46Z", "#f4fafd"],
    ["M64 12 106 16 108 44 86 52 68 40Z", "#8fd0ea"],
    ["M12 58 32 66 36 104 14 104Z", "#cfe9f5"],
    ["M43 64 63 50 82 62 80 102 47 104Z", "#ffffff"],
    ["M92 62 108 56 106 102 90 102Z", "#e3f3fa"],
  ];
</script>

<svg viewBox="0 0 120 120">
  <rect width="120" height="120" rx="18" fill="#0e3552" />
  <g stroke-width="5" stroke-linejoin="round">
    {#each floes as [d, colour] (d)}
      <path {d} fill="#4a97bf" stroke="#4a97bf" transform="translate(0 3)" />
      <path {d} fill={colour} stroke={colour} />
    {/each}
  </g>
  <g transform="translate(34 32) scale(0.72)"><Igloo /></g>
  <ellipse cx="87" cy="30" rx="13" ry="9" fill="#0e3552" stroke="#e3f3fa" stroke-width="2" />
  <g transform="translate(62 80) scale(0.88)"><Figure who={0} role="inuit" /></g>
</svg>

<script lang="ts">
  import { paintOf } from "./board/palette";

  const blocks = [...("1..0" + "02.0" + "0230" + "0331")].flatMap((colour, index) =>
    colour === "."
      ? []
      : { ...paintOf(Number(colour)), x: 6 + (index % 4) * 22, y: 6 + Math.floor(index / 4) * 22 },
  );
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect width="100" height="100" rx="12" fill="var(--tray)" />
  {#each blocks as { x, y, face, edge, mark, shape }, index (index)}
    <g transform="translate({x} {y}) scale(0.22)">
      <rect x="4" y="4" width="92" height="92" rx="22" fill={edge} />
      <rect x="4" y="4" width="92" height="83" rx="22" fill={face} />
      <path d={shape} transform="translate(0 -4)" fill={mark} />
    </g>
  {/each}
</svg>

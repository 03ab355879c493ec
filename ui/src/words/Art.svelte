<script lang="ts">
  const tiles = [..."WOETRDAIS"].map((letter, index) => ({
    letter,
    x: 6 + (index % 3) * 30.5,
    y: 6 + Math.floor(index / 3) * 30.5,
    fill: [0, 1, 4, 5, 8].includes(index) ? "--tile-chosen" : "--tile",
  }));
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect width="100" height="100" rx="12" fill="var(--tray)" />
  {#each tiles as { x, y, fill }, index (index)}
    <rect {x} {y} width="27" height="27" rx="6" fill="var({fill}-edge)" />
    <rect {x} {y} width="27" height="24.5" rx="6" fill="var({fill})" />
  {/each}
  <path d="M19.5 18.5H50V49H80.5V79.5" />
  {#each tiles as { letter, x, y }, index (index)}
    <text x={x + 13.5} y={y + 18}>{letter}</text>
  {/each}
</svg>

<style>
  path {
    fill: none;
    stroke: #f08c00;
    stroke-width: 5;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.55;
  }
  text {
    fill: var(--tile-ink);
    font-size: 16px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>

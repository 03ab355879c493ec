<!-- Little tiles that burst from the middle of the box around them. Without motion they never show. -->
<script lang="ts">
  interface Props {
    count: number;
    /** How far the farthest flies, in ems. */
    reach: number;
  }
  const { count, reach }: Props = $props();

  const COLOURS = ["var(--tile-chosen)", "var(--accent)", "#f08c00", "var(--good)"];
  /** In radians. It spreads any number of them evenly. */
  const GOLDEN_ANGLE = 2.4;
  /** From a spark's middle to its corners, in ems. */
  const RADIUS = 0.25;

  /** The sparks of one colour fly as one drawing, since each thing that moves costs every frame. */
  function drawing(colour: number): string {
    let path = "";
    for (let index = colour; index < count; index += COLOURS.length) {
      const far = reach * Math.sqrt((index + count / 3) / (count * 1.33));
      const [x, y] = [far * Math.cos(index * GOLDEN_ANGLE), far * Math.sin(index * GOLDEN_ANGLE)];
      const [u, v] = [RADIUS * Math.cos(index), RADIUS * Math.sin(index)];
      path += `M${x + u} ${y + v}L${x - v} ${y + u} ${x - u} ${y - v} ${x + v} ${y - u}Z`;
    }
    return path;
  }
</script>

{#each count > 0 ? COLOURS : [] as fill, colour (fill)}
  <svg viewBox="0 0 1 1" aria-hidden="true" style:fill style:--swirl="{colour % 2 ? 25 : -25}deg">
    <path d={drawing(colour)} />
  </svg>
{/each}

<style>
  svg {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: -1;
    width: 1em;
    height: 1em;
    overflow: visible;
    opacity: 0;
    transform-origin: 0 0;
    pointer-events: none;
    animation: burst 0.9s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  @keyframes burst {
    0% {
      opacity: 1;
      transform: rotate(var(--swirl)) scale(0.1);
    }
    70% {
      opacity: 1;
    }
  }
</style>

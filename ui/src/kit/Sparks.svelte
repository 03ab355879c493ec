<!-- Little tiles that burst from the middle of the box around them. Without motion they never show. -->
<script lang="ts">
  interface Props {
    count: number;
    /** How far the farthest flies, in ems. */
    reach: number;
  }
  const { count, reach }: Props = $props();

  const COLOURS = ["var(--tile-chosen)", "var(--accent)", "#f08c00", "var(--good)"];
  /** Spreads any number of them evenly. */
  const GOLDEN_ANGLE = 137.5;
</script>

{#each { length: count }, index (index)}
  <i
    style:background={COLOURS[index % COLOURS.length]}
    style:--turn="{index * GOLDEN_ANGLE}deg"
    style:--reach="{reach * Math.sqrt((index + count / 3) / (count * 1.33))}em"
  ></i>
{/each}

<style>
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: -1;
    width: 0.34em;
    height: 0.34em;
    border-radius: 0.08em;
    opacity: 0;
    animation: burst 0.9s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  @keyframes burst {
    0% {
      opacity: 1;
      transform: rotate(var(--turn)) translateX(0) rotate(0);
    }
    70% {
      opacity: 1;
    }
    100% {
      transform: rotate(var(--turn)) translateX(var(--reach)) rotate(200deg);
    }
  }
</style>

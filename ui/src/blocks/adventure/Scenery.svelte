<!-- A world's landscape, along the foot of its parent. -->
<script lang="ts">
  import type { World } from "./worlds";

  const { world }: { world: World } = $props();
  const [above, far, near] = $derived(world.scenery);
</script>

<svg viewBox="0 0 400 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <path d={above} fill={world.far} />
  <path d={far} fill={world.far} />
  <path d={near} fill={world.near} />
</svg>

<style>
  svg {
    position: absolute;
    left: 0;
    bottom: 0;
    width: 100%;
    min-height: var(--scenery, 40%);
    max-height: 100%;
    pointer-events: none;
  }
</style>

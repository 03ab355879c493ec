<!-- Named figures, side by side. -->
<script lang="ts">
  import type { Figure } from "./game";

  const { figures, big = false }: { figures: Figure[]; big?: boolean } = $props();
</script>

<dl class={{ big }}>
  {#each figures as [name, value] (name)}
    <div>
      <dt class="soft">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.4em), 1fr));
    gap: 0.45em 0.5em;
    line-height: 1.2;
  }
  dd {
    font-weight: 600;
  }
  .big dd {
    font-size: 1.3em;
  }
</style>

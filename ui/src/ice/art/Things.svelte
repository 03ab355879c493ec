<!-- A bag's items in a row, duplicates counted. -->
<script lang="ts">
  import type { Item } from "../../bindings/ice";
  import { describeBag } from "../telling/state";
  import Thing from "./Thing.svelte";

  const { bag }: { bag: Item[] } = $props();
</script>

<span class="bag" role="img" aria-label={describeBag(bag)} title={describeBag(bag)}>
  {#each new Set(bag) as item (item)}
    {const copies = $derived(bag.filter((other) => other === item).length)}
    <svg viewBox="-14 -14 28 28"><circle r="14" /><Thing {item} /></svg>
    {#if copies > 1}<small>{copies}</small>{/if}
  {/each}
</span>

<style>
  .bag {
    display: inline-flex;
    align-items: end;
    gap: 1px;
    min-width: 0;
  }
  svg {
    flex: 0 1 auto;
    width: 1.55em;
    min-width: 0;
    height: 1.55em;
  }
  circle {
    fill: #e4f3f8;
  }
  small {
    margin-left: -0.2em;
    font-size: 0.7em;
    font-weight: 700;
    line-height: 1;
  }
</style>

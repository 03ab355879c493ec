<script lang="ts">
  import Funnel from "@lucide/svelte/icons/funnel";
  import Button from "../../kit/Button.svelte";
  import Segmented from "../../kit/Segmented.svelte";
  import { text as words } from "../../text/words";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
  const text = words.history;
  const filter = $derived(navigation.filter);

  const any = { value: null, label: text.any };
  const ruleSets = Object.entries(words.ruleSets).map(([value, label]) => ({ value, label }));
  const sizes = [3, 4, 5, 6, 7, 8].map((value) => ({ value, label: words.square(value) }));
  const minutes = [1, 2, 3, 4, 5, 0].map((value) => ({ value, label: `${value || text.noClock}` }));

  let opened = $state(false);
  // A filter in force is never out of sight.
  const narrowed = $derived(filter.size !== null || filter.minutes !== null);
</script>

<div class="first">
  <Segmented
    label={words.ruleSet}
    unlabelled
    options={[any, ...ruleSets]}
    bind:value={filter.ruleSet}
  />
  <Button
    icon={Funnel}
    label={text.filter}
    aria-expanded={opened || narrowed}
    onclick={() => {
      opened = !(opened || narrowed);
      filter.size = filter.minutes = null;
    }}
  />
</div>
{#if opened || narrowed}
  <Segmented label={text.size} options={[any, ...sizes]} bind:value={filter.size} />
  <Segmented label={text.minutes} options={[any, ...minutes]} bind:value={filter.minutes} />
{/if}

<style>
  .first {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
    font-size: min(0.92em, max(0.8em, 3.9vw));
  }
</style>

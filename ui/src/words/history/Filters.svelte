<script lang="ts">
  import Funnel from "@lucide/svelte/icons/funnel";
  import Button from "../../kit/Button.svelte";
  import Segmented from "../../kit/Segmented.svelte";
  import { t } from "../../text";
  import { RULE_SETS } from "../modes";
  import { square } from "../names";
  import type { ScreenProps } from "../navigation.svelte";
  import Vocabularies from "./Vocabularies.svelte";

  const { navigation }: ScreenProps = $props();
  const filter = $derived(navigation.filter);

  const any = $derived({ value: null, label: t("words-history-any") });
  const ruleSets = $derived(RULE_SETS.map((value) => ({ value, label: t(`words-mode-${value}`) })));
  const sizes = [3, 4, 5, 6, 7, 8].map((value) => ({ value, label: square(value) }));
  const minutes = $derived(
    [1, 2, 3, 4, 5, 0].map((value) => ({
      value,
      label: `${value || t("words-history-no-clock")}`,
    })),
  );

  let opened = $state(false);
  // A filter in force is never out of sight.
  const narrowed = $derived(filter.size !== null || filter.minutes !== null);
</script>

<Vocabularies {navigation} />
<div class="first">
  <Segmented
    label={t("words-rule-set")}
    unlabelled
    options={[any, ...ruleSets]}
    bind:value={filter.ruleSet}
  />
  <Button
    icon={Funnel}
    label={t("words-history-filter")}
    aria-expanded={opened || narrowed}
    onclick={() => {
      opened = !(opened || narrowed);
      filter.size = filter.minutes = null;
    }}
  />
</div>
{#if opened || narrowed}
  <Segmented label={t("words-history-size")} options={[any, ...sizes]} bind:value={filter.size} />
  <Segmented
    label={t("words-history-minutes")}
    options={[any, ...minutes]}
    bind:value={filter.minutes}
  />
{/if}

<style>
  .first {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
    font-size: min(0.92em, max(0.8em, 3.9vw));
  }
</style>

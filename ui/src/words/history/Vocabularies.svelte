<!-- Whose records are on show, for someone who has played in more than one language. -->
<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import { t } from "../../text";
  import { report } from "../api";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";

  const { navigation }: ScreenProps = $props();

  const all = $derived([...new Set([vocabularies.current, ...vocabularies.played])]);

  $effect(() => void vocabularies.load().catch(report));
</script>

{#if all.length > 1}
  <Segmented
    label={t("languages-title")}
    unlabelled
    options={all.map((value) => ({ value, label: vocabularies.nameOf(value) }))}
    value={navigation.shown}
    onchange={(to) => (navigation.looksAt = to)}
  />
{/if}

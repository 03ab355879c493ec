<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import { labels, t } from "../../text";
  import { settings } from "../api";

  const { unlabelled = false }: { unlabelled?: boolean } = $props();
</script>

<Segmented
  label={t("words-hunt-size")}
  {unlabelled}
  options={labels(["small", "medium", "large"], (name) => t(`words-hunt-size-${name}`))}
  bind:value={settings.bound.huntSize}
/>

<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import { hunt as text } from "../../text/words-goals";
  import { settings } from "../api";

  const { unlabelled = false }: { unlabelled?: boolean } = $props();
</script>

<Segmented
  label={text.size}
  {unlabelled}
  options={text.sizes}
  bind:value={settings.bound.huntSize}
/>

<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import { hunt as text } from "../../text/words-goals";
  import { settings } from "../api";

  const { unlabelled = false }: { unlabelled?: boolean } = $props();

  const options = (["small", "medium", "large"] as const).map((value) => ({
    value,
    label: text.sizes[value],
  }));
</script>

<Segmented
  label={text.size}
  {unlabelled}
  {options}
  value={settings.value.huntSize}
  onchange={(huntSize) => settings.set({ huntSize })}
/>

<!-- How long a race lasts. -->
<script lang="ts">
  import { number } from "../kit/format";
  import Segmented from "../kit/Segmented.svelte";
  import { t } from "../text";

  const { value, onchange }: { value: number; onchange: (minutes: number) => void } = $props();
</script>

<Segmented
  label={t("live-minutes")}
  options={[1, 2, 3, 4, 5].map((value) => ({ value, label: number(value) }))}
  {value}
  {onchange}
/>

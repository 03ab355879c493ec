<script lang="ts">
  import Segmented from "../kit/Segmented.svelte";
  import { t } from "../text";
  import type { PuzzleSetup } from "./setup";

  interface Props {
    setup: PuzzleSetup;
    onchange: (setup: PuzzleSetup) => void;
  }
  const { setup, onchange }: Props = $props();

  const sizes = [5, 10, 15].map((value) => ({ value, label: `${value}×${value}` }));
  const colours = [3, 4, 5].map((value) => ({ value, label: String(value) }));
</script>

<Segmented
  label={t("blocks-puzzle-size")}
  options={sizes}
  value={setup.size}
  onchange={(size) => onchange({ ...setup, size })}
/>
<Segmented
  label={t("blocks-puzzle-colours")}
  options={colours}
  value={setup.colours}
  onchange={(colours) => onchange({ ...setup, colours })}
/>

<script lang="ts">
  import Segmented from "../kit/Segmented.svelte";
  import { text } from "../text/words";
  import { settings } from "./api";

  const options = (["classic", "bigDice", "wordCube"] as const).map((value) => ({
    value,
    label: text.ruleSets[value],
  }));
</script>

<Segmented
  label={text.ruleSet}
  unlabelled
  {options}
  value={settings.value.ruleSet}
  onchange={(ruleSet) => settings.set({ ruleSet })}
/>

<!-- The choices that belong to one rule set. -->
<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import Switch from "../../kit/Switch.svelte";
  import { text as words } from "../../text/words";
  import { settings } from "../api";
  import RuleSetPicker from "../RuleSetPicker.svelte";
  import HuntSizes from "./HuntSizes.svelte";

  const text = words.settings;
  const now = $derived(settings.value);
  // Hunt and Rush make their own boards.
  const arrangedKey = $derived(
    now.ruleSet === "hunt" || now.ruleSet === "rush" ? null : (`${now.ruleSet}Arranged` as const),
  );
  const mouseKey = $derived(`${now.ruleSet}Mouse` as const);

  function options<Value>(
    values: readonly Value[],
    label: (value: Value) => string = String,
  ): { value: Value; label: string }[] {
    return values.map((value) => ({ value, label: label(value) }));
  }
</script>

<RuleSetPicker />

<div class="card stack">
  {#if now.ruleSet === "classic"}
    <Segmented
      label={text.size}
      options={options([4, 5, 6, 7, 8], words.square)}
      value={now.size}
      onchange={(size) => settings.set({ size })}
    />
    <Segmented
      label={text.clock}
      detail={now.clock === "gaining" ? text.gainingDetail : undefined}
      options={options(["fixed", "gaining", "untimed"] as const, (clock) => text.clocks[clock])}
      value={now.clock}
      onchange={(clock) => settings.set({ clock })}
    />
    {#if now.clock !== "untimed"}
      <Segmented
        label={text.minutes}
        options={options([1, 2, 3, 4, 5])}
        value={now.minutes}
        onchange={(minutes) => settings.set({ minutes })}
      />
    {/if}
    <Segmented
      label={text.shortest}
      options={options([2, 3, 4])}
      value={now.shortest}
      onchange={(shortest) => settings.set({ shortest })}
    />
  {:else if now.ruleSet === "bigDice"}
    <Switch
      label={text.fullList}
      detail={text.fullListDetail}
      checked={now.bigDiceFullList}
      onchange={(bigDiceFullList) => settings.set({ bigDiceFullList })}
    />
  {:else if now.ruleSet === "hunt"}
    <HuntSizes />
  {/if}
  {#if arrangedKey}
    <Segmented
      label={text.letters}
      detail={now[arrangedKey] ? text.arrangedDetail : text.asRolledDetail}
      options={options([true, false], (arranged) => (arranged ? text.arranged : text.asRolled))}
      value={now[arrangedKey]}
      onchange={(arranged) => settings.set({ [arrangedKey]: arranged })}
    />
  {/if}
  <Segmented
    label={text.mouse}
    detail={text.miceDetail[now[mouseKey]]}
    options={options(["click", "glide"] as const, (mouse) => text.mice[mouse])}
    value={now[mouseKey]}
    onchange={(mouse) => settings.set({ [mouseKey]: mouse })}
  />
</div>

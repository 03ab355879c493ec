<!-- The choices that belong to one rule set. -->
<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import Switch from "../../kit/Switch.svelte";
  import { text as words } from "../../text/words";
  import { settings } from "../api";
  import RuleSetPicker from "../RuleSetPicker.svelte";
  import HuntSizes from "./HuntSizes.svelte";

  const text = words.settings;
  const now = settings.bound;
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
      bind:value={now.size}
    />
    <Segmented
      label={text.clock}
      detail={now.clock === "gaining" ? text.gainingDetail : undefined}
      options={text.clocks}
      bind:value={now.clock}
    />
    {#if now.clock !== "untimed"}
      <Segmented label={text.minutes} options={options([1, 2, 3, 4, 5])} bind:value={now.minutes} />
    {/if}
    <Segmented label={text.shortest} options={options([2, 3, 4])} bind:value={now.shortest} />
  {:else if now.ruleSet === "bigDice"}
    <Switch label={text.fullList} detail={text.fullListDetail} bind:checked={now.bigDiceFullList} />
  {:else if now.ruleSet === "hunt"}
    <HuntSizes />
  {/if}
  {#if arrangedKey}
    <Segmented
      label={text.letters}
      detail={now[arrangedKey] ? text.arrangedDetail : text.asRolledDetail}
      options={options([true, false], (arranged) => (arranged ? text.arranged : text.asRolled))}
      bind:value={now[arrangedKey]}
    />
  {/if}
  <Segmented
    label={text.mouse}
    detail={text.miceDetail[now[mouseKey]]}
    options={text.mice}
    bind:value={now[mouseKey]}
  />
</div>

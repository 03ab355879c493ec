<!-- The choices that belong to one rule set. -->
<script lang="ts">
  import Segmented from "../../kit/Segmented.svelte";
  import Switch from "../../kit/Switch.svelte";
  import { labels, t } from "../../text";
  import { settings } from "../api";
  import { square } from "../names";
  import RuleSetPicker from "../RuleSetPicker.svelte";
  import HuntSizes from "./HuntSizes.svelte";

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
      label={t("words-settings-size")}
      options={options([4, 5, 6, 7, 8], square)}
      bind:value={now.size}
    />
    <Segmented
      label={t("words-settings-clock")}
      detail={now.clock === "gaining" ? t("words-settings-gaining-detail") : undefined}
      options={labels(["fixed", "gaining", "untimed"], (name) => t(`words-clock-${name}`))}
      bind:value={now.clock}
    />
    {#if now.clock !== "untimed"}
      <Segmented
        label={t("words-settings-minutes")}
        options={options([1, 2, 3, 4, 5])}
        bind:value={now.minutes}
      />
    {/if}
    <Segmented
      label={t("words-settings-shortest")}
      options={options([2, 3, 4])}
      bind:value={now.shortest}
    />
  {:else if now.ruleSet === "bigDice"}
    <Switch
      label={t("words-settings-full-list")}
      detail={t("words-settings-full-list-detail")}
      bind:checked={now.bigDiceFullList}
    />
  {:else if now.ruleSet === "hunt"}
    <HuntSizes />
  {/if}
  {#if arrangedKey}
    <Segmented
      label={t("words-settings-letters")}
      detail={now[arrangedKey]
        ? t("words-settings-arranged-detail")
        : t("words-settings-as-rolled-detail")}
      options={options([true, false], (arranged) =>
        arranged ? t("words-settings-arranged") : t("words-settings-as-rolled"),
      )}
      bind:value={now[arrangedKey]}
    />
  {/if}
  <Segmented
    label={t("words-settings-mouse")}
    detail={t(`words-mouse-detail-${now[mouseKey]}`)}
    options={labels(["click", "glide"], (name) => t(`words-mouse-${name}`))}
    bind:value={now[mouseKey]}
  />
</div>

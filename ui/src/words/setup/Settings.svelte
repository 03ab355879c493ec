<script lang="ts">
  import Languages from "@lucide/svelte/icons/languages";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../../kit/Button.svelte";
  import Link from "../../kit/Link.svelte";
  import { confirm, notify } from "../../kit/messages.svelte";
  import Screen from "../../kit/Screen.svelte";
  import SharedSettings from "../../kit/SharedSettings.svelte";
  import Switch from "../../kit/Switch.svelte";
  import { t } from "../../text";
  import { call, report, settings } from "../api";
  import { ENGLISH } from "../language";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";
  import Setup from "./Setup.svelte";
  import Weights from "./Weights.svelte";

  const { navigation }: ScreenProps = $props();

  const helps = $derived([
    { key: "helpWordsLeft", label: t("words-settings-words-left"), detail: undefined },
    { key: "helpFade", label: t("words-settings-fade"), detail: t("words-settings-fade-detail") },
    {
      key: "helpHints",
      label: t("words-settings-hints"),
      detail: t("words-settings-hints-detail"),
    },
  ] as const);

  async function reset(): Promise<void> {
    if (
      await confirm({
        title: t("words-settings-reset-title"),
        body: t("words-settings-reset-body"),
        action: t("words-settings-reset-action"),
      })
    ) {
      await call("words_reset").then(() => notify(t("words-settings-reset-done")), report);
    }
  }
</script>

<Screen title={t("words-settings-title")} back={navigation.pop}>
  <Link
    icon={Languages}
    title={t("languages-title")}
    detail={vocabularies.nameOf(vocabularies.current)}
    onclick={() => navigation.open("language")}
  />
  <Setup />
  {#if !["hunt", "rush"].includes(settings.value.ruleSet)}
    <div class="card stack">
      <h2>{t("words-settings-help")}</h2>
      <p class="soft">{t("words-settings-help-detail")}</p>
      {#each helps as { key, label, detail } (key)}
        <Switch {label} {detail} bind:checked={settings.bound[key]} />
      {/each}
    </div>
  {/if}
  {#if settings.value.ruleSet === "classic" && vocabularies.current === ENGLISH}<Weights />{/if}
  <SharedSettings />
  <Button icon={Trash} onclick={reset}>{t("words-settings-reset")}</Button>
</Screen>

<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import User from "@lucide/svelte/icons/user";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import { ask, confirm, notify } from "../kit/messages.svelte";
  import { player } from "../kit/player.svelte";
  import Screen from "../kit/Screen.svelte";
  import SharedSettings from "../kit/SharedSettings.svelte";
  import Switch from "../kit/Switch.svelte";
  import { t } from "../text";
  import { call, report, settings } from "./api";
  import NameDialog from "./NameDialog.svelte";
  import type { ScreenProps } from "./navigation.svelte";

  const { navigation }: ScreenProps = $props();

  let naming = $state(false);
  const named = (): void => void (naming = false);

  async function teach(): Promise<void> {
    const answers = [
      { value: "yes", label: t("blocks-tutorial-accept"), kind: "primary" as const },
    ];
    const offer = { title: t("blocks-tutorial-offer"), body: t("blocks-tutorial-offer-again") };
    if (await ask({ ...offer, answers })) await navigation.startTutorial(false);
  }

  async function reset(): Promise<void> {
    const question = {
      title: t("blocks-reset-title"),
      body: t("blocks-reset-body"),
      action: t("blocks-reset-action"),
    };
    if (await confirm(question)) {
      await call("blocks_reset").then(() => notify(t("blocks-reset-done")), report);
    }
  }
</script>

<Screen title={t("app-settings")} back={navigation.pop}>
  <Link
    icon={User}
    end={Pencil}
    title={t("blocks-player-label")}
    detail={player.name ?? t("blocks-no-name")}
    onclick={() => (naming = true)}
  />
  <div class="card">
    <Switch
      label={t("blocks-tap-twice")}
      detail={t("blocks-tap-twice-detail")}
      bind:checked={settings.bound.tapTwice}
    />
  </div>
  <div class="spread">
    <Button icon={GraduationCap} onclick={teach}>{t("blocks-tutorial")}</Button>
    <Button icon={BookOpen} onclick={() => navigation.open("instructions")}>
      {t("blocks-instructions")}
    </Button>
  </div>
  <SharedSettings />
  <Button icon={Trash} onclick={reset}>{t("blocks-reset")}</Button>
</Screen>

{#if naming}<NameDialog close={named} />{/if}

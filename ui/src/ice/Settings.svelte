<script lang="ts">
  import Screen from "../kit/Screen.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import SharedSettings from "../kit/SharedSettings.svelte";
  import { labels, t } from "../text";
  import { settings } from "./api";
  import type { Navigation } from "./navigation";

  const { navigation }: { navigation: Navigation } = $props();
</script>

<Screen title={t("settings-of-game", { game: t("ice-title") })} back={navigation.pop}>
  <div class="card">
    <Segmented
      label={t("ice-pace")}
      detail={t("ice-pace-detail")}
      options={labels(["slow", "steady", "quick"], (name) => t(`ice-pace-${name}`))}
      bind:value={settings.bound.pace}
    />
  </div>
  <SharedSettings />
</Screen>

<script lang="ts">
  import Database from "@lucide/svelte/icons/database";
  import Languages from "@lucide/svelte/icons/languages";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Link from "../kit/Link.svelte";
  import Screen from "../kit/Screen.svelte";
  import SharedSettings from "../kit/SharedSettings.svelte";
  import OnlineSettings from "../online/OnlineSettings.svelte";
  import { t } from "../text";
  import { games } from "./games";
  import { screenOf, type ScreenProps } from "./screen";
  import ScreenLanguage from "./ScreenLanguage.svelte";

  const { go, back }: ScreenProps = $props();
</script>

<Screen title={t("app-settings")} {back}>
  <ScreenLanguage />
  <SharedSettings />
  <OnlineSettings />
  {#each games as game (game.name)}
    <div style:--accent="var(--{game.name})">
      <Link
        icon={SlidersHorizontal}
        title={t("settings-of-game", { game: game.title })}
        onclick={() => go(screenOf(game, "settings"))}
      />
    </div>
  {/each}
  <Link
    icon={Languages}
    title={t("packs-title")}
    detail={t("packs-summary")}
    onclick={() => go({ kind: "languages" })}
  />
  <Link
    icon={Database}
    title={t("app-data")}
    detail={t("app-data-detail")}
    onclick={() => go({ kind: "data" })}
  />
</Screen>

<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import Compass from "@lucide/svelte/icons/compass";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Play from "@lucide/svelte/icons/play";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Ticket from "@lucide/svelte/icons/ticket";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import { dailies } from "../daily/api";
  import { describeState } from "../daily/state";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { savedGame } from "../kit/navigation";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { call, settings } from "./api";
  import Panorama from "./art/Panorama.svelte";
  import { MODES, type Navigation } from "./navigation";
  import { tally } from "./telling/expeditions";
  import { describeSetup } from "./telling/games";

  const { navigation }: { navigation: Navigation } = $props();
</script>

<Screen title={t("ice-title")} back={navigation.pop}>
  {#snippet actions()}
    <Button icon={CircleHelp} label={t("ice-rules")} onclick={() => navigation.open("rules")} />
  {/snippet}
  <Panorama />
  <Load
    live
    from={() => Promise.all([savedGame("ice", MODES.freePlay), dailies(), call("ice_expeditions")])}
  >
    {#snippet children([saved, today, all])}
      {#if saved}
        <Link
          primary
          title={t("ice-continue")}
          detail={t("ice-saved", { round: saved.progress.stage ?? 1 })}
          end={Play}
          onclick={() => navigation.resume(saved.id)}
        />
      {/if}
      <Link
        primary={!saved}
        title={t(saved ? "ice-new-game" : "ice-play")}
        detail={describeSetup(settings.value.setup)}
        end={Play}
        onclick={() => navigation.start()}
      />
      <Link
        icon={Compass}
        title={t("ice-expeditions")}
        detail={tally(all)}
        onclick={() => navigation.open("expeditions")}
      />
      <Link
        icon={CalendarDays}
        title={t("daily-title-ice")}
        detail={describeState("ice", today.tries.ice.state)}
        onclick={() => navigation.push({ kind: "daily" })}
      />
      <Link
        icon={Users}
        title={t("ice-set-up")}
        detail={t("ice-set-up-detail")}
        onclick={() => navigation.open("setUp")}
      />
      <Link
        icon={GraduationCap}
        title={t("ice-tutorial")}
        detail={t("ice-tutorial-detail")}
        onclick={navigation.teach}
      />
      <Link
        icon={Ticket}
        title={t("ice-code")}
        detail={t("ice-code-detail")}
        onclick={() => navigation.push({ kind: "code", code: "" })}
      />
      <div class="spread">
        <Button icon={Trophy} onclick={() => navigation.open("results")}>{t("ice-results")}</Button>
        <Button icon={SlidersHorizontal} onclick={() => navigation.open("settings")}>
          {t("app-settings")}
        </Button>
      </div>
    {/snippet}
  </Load>
</Screen>

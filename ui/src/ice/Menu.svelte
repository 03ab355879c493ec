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
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { savedGame } from "../kit/navigation";
  import Screen from "../kit/Screen.svelte";
  import { text as daily } from "../text/daily-card";
  import { text } from "../text/ice";
  import { card } from "../text/ice-card";
  import { expeditions } from "../text/ice-expeditions";
  import { call, settings } from "./api";
  import Panorama from "./art/Panorama.svelte";
  import { MODES, type Navigation } from "./navigation";

  const { navigation }: { navigation: Navigation } = $props();
  const { menu } = text;
</script>

<Screen title={card.title} back={navigation.pop}>
  {#snippet actions()}
    <Button icon={CircleHelp} label={menu.rules} onclick={() => navigation.open("rules")} />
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
          title={menu.continue}
          detail={menu.saved(saved.progress.stage ?? 1)}
          end={Play}
          onclick={() => navigation.resume(saved.id)}
        />
      {/if}
      <Link
        primary={!saved}
        title={saved ? menu.newGame : menu.play}
        detail={menu.describe(settings.value.setup)}
        end={Play}
        onclick={() => navigation.start()}
      />
      <Link
        icon={Compass}
        title={expeditions.title}
        detail={expeditions.tally(all)}
        onclick={() => navigation.open("expeditions")}
      />
      <Link
        icon={CalendarDays}
        title={daily.titles.ice}
        detail={daily.state("ice", today.tries.ice.state)}
        onclick={() => navigation.push({ kind: "daily" })}
      />
      <Link
        icon={Users}
        title={menu.setUp}
        detail={menu.setUpDetail}
        onclick={() => navigation.open("setUp")}
      />
      <Link
        icon={GraduationCap}
        title={menu.tutorial}
        detail={menu.tutorialDetail}
        onclick={navigation.teach}
      />
      <Link
        icon={Ticket}
        title={menu.code}
        detail={menu.codeDetail}
        onclick={() => navigation.push({ kind: "code", code: "" })}
      />
      <div class="spread">
        <Button icon={Trophy} onclick={() => navigation.open("results")}>{card.results}</Button>
        <Button icon={SlidersHorizontal} onclick={() => navigation.open("settings")}>
          {menu.settings}
        </Button>
      </div>
    {/snippet}
  </Load>
</Screen>

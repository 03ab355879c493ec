<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Play from "@lucide/svelte/icons/play";
  import Settings from "@lucide/svelte/icons/settings";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import Button from "../kit/Button.svelte";
  import { shell } from "../kit/command";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/ice";
  import { card } from "../text/ice-card";
  import { settings } from "./api";
  import Panorama from "./art/Panorama.svelte";
  import type { Routes } from "./routes";

  const { routes }: { routes: Routes } = $props();
  const { menu } = text;
</script>

<Screen title={card.title} back={routes.back}>
  {#snippet actions()}
    <Button icon={Settings} label={menu.settings} onclick={() => routes.open("settings")} />
  {/snippet}
  <Panorama />
  <Load from={() => shell("saved_games")}>
    {#snippet children(games)}
      {const saved = $derived(games.find(({ game }) => game === "ice"))}
      {#if saved}
        <Link
          primary
          title={menu.continue}
          detail={menu.saved(saved.progress.stage ?? 1)}
          end={Play}
          onclick={() => routes.resume(saved.id)}
        />
      {/if}
      <Link
        primary={!saved}
        title={saved ? menu.newGame : menu.play}
        detail={menu.describe(settings.value.setup)}
        end={Play}
        onclick={() => routes.start()}
      />
      <Link
        icon={Users}
        title={menu.setUp}
        detail={menu.setUpDetail}
        onclick={() => routes.open("setUp")}
      />
      <Link
        icon={GraduationCap}
        title={menu.tutorial}
        detail={menu.tutorialDetail}
        onclick={routes.teach}
      />
      <div class="spread">
        <Button icon={BookOpen} onclick={() => routes.open("rules")}>{menu.rules}</Button>
        <Button icon={Trophy} onclick={() => routes.open("results")}>{card.results}</Button>
      </div>
    {/snippet}
  </Load>
</Screen>

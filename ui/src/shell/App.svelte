<script lang="ts">
  import RepairNotice from "../data/RepairNotice.svelte";
  import { goBack } from "../kit/back.svelte";
  import Load from "../kit/Load.svelte";
  import MessageLayer from "../kit/MessageLayer.svelte";
  import { preferences } from "../kit/preferences.svelte";
  import { followPreferences } from "./ambience.svelte";
  import GameScreen from "./GameScreen.svelte";
  import Home from "./Home.svelte";
  import { followLanguage } from "./language.svelte";
  import Page from "./Page.svelte";
  import { Router } from "./router.svelte";

  const router = new Router();
  const { screens } = router;

  let loading: Promise<void> | undefined;
  let failed = $state(false);

  /** Loads the preferences, which every screen but Home waits for. */
  function ready(): Promise<void> {
    return (loading ??= preferences.load().then(
      () => void (failed = false),
      (caught: unknown) => {
        [loading, failed] = [undefined, true];
        throw caught;
      },
    ));
  }

  // The screen on show asks again, and says why.
  ready().catch(() => {});
  followPreferences();
  followLanguage();

  $effect(() => {
    document.documentElement.dataset.game =
      screens.top.kind === "game" ? screens.top.game.name : "";
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) goBack();
  }
</script>

<svelte:window {onkeydown} />

{#each [screens.top] as screen (screen)}
  {#if screen.kind === "game"}
    <GameScreen {screen} {router} {ready} />
  {:else if screen.kind !== "home"}
    <Page kind={screen.kind} go={screens.push} back={screens.pop} {ready} />
  {:else if failed}
    <Load from={ready}><Home go={screens.push} /></Load>
  {:else}
    <Home go={screens.push} />
  {/if}
{/each}
{#if preferences.loaded}<RepairNotice />{/if}
<MessageLayer />

<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Expedition } from "../bindings/ice";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { call, type GameFrame } from "./api";
  import Medal from "./art/Medal.svelte";
  import Crew from "./Crew.svelte";
  import { savedView, type Navigation } from "./navigation";
  import { expeditionOf } from "./scene";
  import {
    describeBest,
    describeTarget,
    numberedName,
    storyOf,
    tally,
  } from "./telling/expeditions";
  import { extraRules } from "./telling/games";

  const { navigation, briefed }: { navigation: Navigation; briefed?: number } = $props();
  let chosen = $state.raw<Expedition | null>(null);

  async function load(): Promise<[Expedition[], GameFrame | null]> {
    const [all, saved] = await Promise.all([call("ice_expeditions"), savedView("setField")]);
    // Coming back from a try leads to the list.
    chosen ??= all.find(({ number, tries }) => number === briefed && !tries && !saved) ?? null;
    return [all, saved];
  }
</script>

<Screen title={t("ice-expeditions")} back={navigation.pop} wide>
  <Load live from={load}>
    {#snippet children([all, saved])}
      {const savedNumber = $derived(saved && expeditionOf(saved.view))}
      {#if saved && savedNumber}
        <Link
          primary
          title={t("ice-continue")}
          detail={t("ice-expedition-saved", {
            expedition: storyOf(savedNumber, "name"),
            round: saved.view.scene.round,
          })}
          end={Play}
          onclick={() => navigation.play(saved.id)}
        />
      {/if}
      <p class="soft">{tally(all)}</p>
      <ol>
        {#each all as expedition (expedition.number)}
          <li>
            <Link
              title={numberedName(expedition.number)}
              detail={describeBest(expedition)}
              onclick={() => (chosen = expedition)}
            >
              {#snippet art()}<Medal medal={expedition.medal} size="min(2.8em, 14vw)" />{/snippet}
            </Link>
          </li>
        {/each}
      </ol>
    {/snippet}
  </Load>
</Screen>

{#if chosen}
  {const { number, setup, targets, thinWalls, polarNight, tries } = $derived(chosen)}
  <Dialog title={numberedName(number)} close={() => (chosen = null)}>
    <p>{storyOf(number, "briefing")}</p>
    <Crew {setup} />
    {#each extraRules(thinWalls, polarNight) as [name, rule] (name)}
      <p><strong>{name}:</strong> {rule}</p>
    {/each}
    <ul class="targets">
      {#each ["gold", "silver", "bronze"] as const as medal (medal)}
        <li><Medal {medal} size="1.7em" />{describeTarget(medal, targets)}</li>
      {/each}
    </ul>
    {#if tries > 0}
      <Button onclick={() => navigation.showGoldLine(number)}>{t("ice-gold-line")}</Button>
    {/if}
    <div class="spread">
      <Button onclick={() => (chosen = null)}>{t("app-close")}</Button>
      <Button kind="primary" onclick={() => navigation.startExpedition(number)}>
        {t("ice-set-out")}
      </Button>
    </div>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--gap);
  }
  ol li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .targets li {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
</style>

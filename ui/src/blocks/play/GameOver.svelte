<!-- The end of a run of levels, or of a puzzle. -->
<script lang="ts">
  import Repeat from "@lucide/svelte/icons/repeat";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Route from "@lucide/svelte/icons/route";
  import Share from "@lucide/svelte/icons/share-2";
  import Trophy from "@lucide/svelte/icons/trophy";
  import DailyResult from "../../daily/DailyResult.svelte";
  import Button from "../../kit/Button.svelte";
  import { number } from "../../kit/format";
  import Load from "../../kit/Load.svelte";
  import SubmitScore from "../../online/SubmitScore.svelte";
  import { t } from "../../text";
  import { call, report, type GameFrame } from "../api";
  import type { ScreenProps } from "../navigation.svelte";
  import Medal from "./Medal.svelte";
  import Panel from "./Panel.svelte";
  import { describePlace, medalDetail, overDetail, overTitle } from "./results";

  interface Props extends ScreenProps {
    frame: GameFrame;
    share: () => void;
  }
  const { navigation, frame, share }: Props = $props();
  const { id, view } = $derived(frame);
  const { code } = $derived(view);
  const { mode } = $derived(view.setup);
  const showBestLine = (): Promise<void> => navigation.showBestLine(() => frame);

  $effect(() => {
    if (mode === "puzzle") call("blocks_prepare", { setup: view.setup }).catch(report);
  });
</script>

<Panel title={overTitle(view)} good={view.met}>
  <div>
    <div class={["figure", mode]}>
      <Medal won={view.awards?.won ?? 0} grand />
      <p class="final numeric">{number(view.score)}</p>
    </div>
    <p class="soft">{overDetail(view)}</p>
    {#if view.awards}<p>{medalDetail(view)}</p>{/if}
  </div>
  {#if mode === "daily"}
    <DailyResult {id} />
    <div class="spread foot">
      {#if view.phase === "over"}{@render bestLine()}{/if}
      <Button kind="primary" onclick={navigation.toMenu}>{t("blocks-to-menu")}</Button>
    </div>
  {:else}
    <Load from={() => call("blocks_place", { id })}>
      {#snippet children(place)}
        <Button
          kind="quiet"
          icon={Trophy}
          class="rank"
          onclick={() => navigation.showScores(frame, place.rank)}
        >
          {describePlace(place, view)}
        </Button>
      {/snippet}
    </Load>
    <div class="spread">
      {#if code && mode === "puzzle"}
        <Button icon={Repeat} onclick={() => navigation.start({ kind: "code", code })}>
          {t("blocks-same-board")}
        </Button>
      {:else}
        {@render bestLine()}
      {/if}
      <Button
        kind="primary"
        icon={RotateCcw}
        onclick={() => navigation.start({ kind: "fresh", setup: view.setup })}
      >
        {t("blocks-play-again")}
      </Button>
    </div>
    <div class="spread last">
      <Button onclick={navigation.toMenu}>{t("blocks-to-menu")}</Button>
      {#if mode === "puzzle"}
        <Button icon={Route} label={t("blocks-line-title")} onclick={showBestLine} />
        <Button icon={Share} label={t("blocks-share")} onclick={share} />
      {:else if code}
        <Button icon={Share} onclick={share}>{t("blocks-share")}</Button>
      {:else}
        <SubmitScore {id} />
      {/if}
    </div>
  {/if}
</Panel>

{#snippet bestLine()}
  <Button icon={Route} onclick={showBestLine}>
    {t("blocks-line-title")}
  </Button>
{/snippet}

<style>
  .last > :global(.bare) {
    flex: none;
  }
  /* In view, where the day's result has to be scrolled. */
  .foot {
    position: sticky;
    bottom: 0;
    background: var(--card);
    box-shadow: 0 var(--gap) 0 calc(var(--gap) * 1.25) var(--card);
  }
  .figure {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }
  .final {
    font-size: clamp(2em, 6vh, 3em);
    font-weight: 750;
    line-height: 1;
  }
  /* The day's result needs the room, and the score is beside the card too. */
  @media (max-height: 520px) {
    .daily {
      display: none;
    }
  }
</style>

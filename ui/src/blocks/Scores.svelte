<script lang="ts">
  import { untrack } from "svelte";
  import type { BlocksSetup } from "../bindings/blocks";
  import Screen from "../kit/Screen.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import Leaderboard from "../online/Leaderboard.svelte";
  import { labels, t } from "../text";
  import type { OwnScore, ScreenProps } from "./navigation.svelte";
  import ScoreList from "./ScoreList.svelte";
  import { preferredPuzzle } from "./setup";
  import SetupPicker from "./SetupPicker.svelte";
  import SubmitBest from "./SubmitBest.svelte";

  interface Props extends ScreenProps {
    /** The set-up whose scores it opens on. */
    first?: BlocksSetup;
    own?: OwnScore;
  }
  const { navigation, first, own }: Props = $props();

  const TABS = ["levels", "endless", "puzzle", "online"] as const;
  const tabs = $derived(labels(TABS, (name) => t(`blocks-tab-${name}`)));
  const opened = untrack(() => (first?.mode === "puzzle" ? first : undefined));
  let tab = $state(untrack(() => TABS.find((name) => name === first?.mode) ?? "levels"));
  let puzzle = $state.raw(opened ?? preferredPuzzle());
  const setup = $derived<BlocksSetup>(
    tab === "puzzle" ? puzzle : { mode: tab === "endless" ? tab : "levels" },
  );
  const list = $derived(JSON.stringify(setup));
  let held = $state<number>();
</script>

<Screen title={t("blocks-scores")} back={navigation.pop}>
  <Segmented label={t("blocks-scores-which")} unlabelled options={tabs} bind:value={tab} />
  {#if tab === "puzzle"}
    <div class="card spread"><SetupPicker setup={puzzle} onchange={(to) => (puzzle = to)} /></div>
  {/if}
  {#if tab === "online"}
    <div class="card"><Leaderboard board="blocks" holds={(best) => (held = best)} /></div>
    <SubmitBest {held} />
  {:else}
    {#key list}
      <ScoreList {navigation} {setup} own={list === JSON.stringify(first) ? own : undefined} />
    {/key}
  {/if}
</Screen>

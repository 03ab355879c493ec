<script lang="ts">
  import { untrack } from "svelte";
  import type { BlocksSetup } from "../bindings/blocks";
  import Screen from "../kit/Screen.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import Leaderboard from "../online/Leaderboard.svelte";
  import { text } from "../text/blocks";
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

  const { tabs } = text.scoreList;
  const opened = untrack(() => (first?.mode === "puzzle" ? first : undefined));
  let tab = $state(
    untrack(() => (first && first.mode in tabs ? first.mode : "levels") as keyof typeof tabs),
  );
  let puzzle = $state.raw(opened ?? preferredPuzzle());
  const setup = $derived<BlocksSetup>(
    tab === "puzzle" ? puzzle : { mode: tab === "endless" ? tab : "levels" },
  );
  const list = $derived(JSON.stringify(setup));
  let held = $state<number>();
</script>

<Screen title={text.scores} back={navigation.pop}>
  <Segmented label={text.scoreList.which} unlabelled options={tabs} bind:value={tab} />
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

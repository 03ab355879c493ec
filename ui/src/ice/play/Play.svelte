<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Pause from "@lucide/svelte/icons/pause";
  import ShareIcon from "@lucide/svelte/icons/share-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import { onBack } from "../../kit/back.svelte";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../text";
  import type { GameFrame } from "../api";
  import Medal from "../art/Medal.svelte";
  import type { Navigation } from "../navigation";
  import { describeTarget } from "../telling/expeditions";
  import About from "./About.svelte";
  import Ending from "./Ending.svelte";
  import PauseMenu from "./PauseMenu.svelte";
  import Share from "./Share.svelte";
  import Table from "./Table.svelte";
  import { Game } from "./game.svelte";

  interface Props {
    frame: GameFrame;
    tutorial: boolean;
    navigation: Navigation;
  }
  const { frame, tutorial, navigation }: Props = $props();

  const game = new Game(untrack(() => frame));
  const { session } = game;
  const { view } = $derived(game);
  let reading = $state(false);
  let sharing = $state(false);

  game.attach(() => reading);
  $effect(() => void (session.gone && untrack(navigation.menu)));
  onBack(() => (session.ended ? navigation.pop() : void session.pause()));
</script>

<Table {game} bind:reading crowded={tutorial} pause={session.pause}>
  {#snippet buttons()}
    {#if !session.ended}
      {const undo = $derived(game.offer("undo"))}
      <Button
        icon={Undo}
        label={t("ice-act-undo")}
        data-repeats
        aria-disabled={!undo || undo.refusal !== null}
        onclick={() => game.take(undo)}
      />
      <Button
        icon={Lightbulb}
        label={t("ice-act-consult")}
        aria-disabled={!game.personsTurn}
        onclick={game.suggest}
      />
      <Button icon={Pause} label={t("ice-pause")} onclick={() => session.pause()} />
    {:else if view.code}
      <Button icon={ShareIcon} label={t("ice-share")} onclick={() => (sharing = true)} />
    {/if}
  {/snippet}

  {#snippet corner()}
    {#if view.targets && !session.ended}
      {const { round } = $derived(view.scene)}
      {const { gold, silver } = $derived(view.targets)}
      {const medal = $derived(round <= gold ? "gold" : round <= silver ? "silver" : "bronze")}
      <p class="target">
        <Medal {medal} size="1.5em" />{describeTarget(medal, view.targets)}
      </p>
    {/if}
  {/snippet}

  {#snippet over()}
    {#if game.computersTurn}
      <Button icon={FastForward} aria-keyshortcuts="k" onclick={game.skip}>
        {t("ice-skip")}
      </Button>
    {/if}
  {/snippet}

  {#snippet ending()}
    <Ending id={frame.id} {view} {tutorial} {navigation}>
      {#if game.selected}<About {view} subject={game.selected} />{/if}
    </Ending>
  {/snippet}
</Table>

{#if sharing && view.code}
  <Share {view} code={view.code} close={() => (sharing = false)} />
{:else if session.paused}
  <PauseMenu {session} {tutorial} {navigation} share={() => (sharing = true)} />
{/if}

<style>
  .target {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.15em 0.7em 0.15em 0.3em;
    border-radius: 1em;
    background: #0a2740;
    color: white;
    font-size: min(0.85em, 3.6vmin);
  }
</style>

<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Pause from "@lucide/svelte/icons/pause";
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import ShareIcon from "@lucide/svelte/icons/share-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { tick, untrack } from "svelte";
  import { onBack } from "../../kit/back.svelte";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { keyOf } from "../../kit/keys";
  import { t } from "../../text";
  import type { GameFrame } from "../api";
  import Medal from "../art/Medal.svelte";
  import Field from "../field/Field.svelte";
  import type { Guides } from "../field/Marks.svelte";
  import type { Navigation } from "../navigation";
  import { setFinder } from "../places";
  import { describeTarget } from "../telling/expeditions";
  import { nameOffer } from "../telling/turns";
  import About from "./About.svelte";
  import { placeOf } from "./choices";
  import Dock from "./Dock.svelte";
  import Ending from "./Ending.svelte";
  import { pressKey } from "./keys";
  import Layout, { roomy } from "./Layout.svelte";
  import Log from "./Log.svelte";
  import Notice from "./Notice.svelte";
  import PauseMenu from "./PauseMenu.svelte";
  import Roster from "./Roster.svelte";
  import Share from "./Share.svelte";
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
  let sea = $state<Field>();

  setFinder((floe) => {
    reading = false;
    // The log's dialog gives the focus back as it closes.
    void tick().then(() => sea?.find(floe));
  });
  game.attach(() => reading);
  onBack(() => (session.ended ? navigation.pop() : void session.pause()));

  const guides = $derived.by((): Guides | undefined => {
    if (!game.personsTurn) return undefined;
    const steps = view.offers.flatMap(({ act, refusal, caution }) =>
      act.kind === "move" && !refusal && caution !== "hole" && caution !== "overload"
        ? [{ floe: act.floe, safe: !caution }]
        : [],
    );
    const pointed = game.pointed && placeOf(view.scene, game.pointed);
    return {
      steps,
      pointed: pointed === game.floe ? null : pointed,
      prompt: game.shortcut ? nameOffer(view.scene, game.shortcut) : null,
    };
  });

  function onkeydown(event: KeyboardEvent): void {
    const inDialog = document.querySelector("dialog[open]") !== null;
    if (inDialog || !session.playing || event.repeat || event.altKey) return;
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return;
      void game.take(game.offer("undo"));
    } else if (key === "p") void session.pause();
    else if (key === "l") reading = true;
    else if (!pressKey(game, key)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Layout scene={view.scene} ended={session.ended} crowded={tutorial || game.warnings.length > 0}>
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

  {#snippet team()}
    <Roster {view} onselect={game.select} onhover={(subject) => (game.hovered = subject)} />
  {/snippet}

  {#snippet field()}
    <Field
      bind:this={sea}
      {view}
      {guides}
      animations={game.animations}
      selected={game.selected && game.floe}
      onselect={(floe) => game.select({ floe })}
      onpress={game.press}
      onhover={(floe) => (game.hovered = floe === null ? null : { floe })}
    >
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
      {#if game.computersTurn}
        <Button icon={FastForward} aria-keyshortcuts="k" onclick={game.skip}>
          {t("ice-skip")}
        </Button>
      {/if}
      {#if !roomy.current || session.ended}
        <Button icon={ScrollText} label={t("ice-log")} onclick={() => (reading = true)} />
      {/if}
    </Field>
  {/snippet}

  {#snippet log()}<Log {view} recap={game.recap} />{/snippet}

  {#snippet dock()}
    {#if session.ended}
      <Ending id={frame.id} {view} {tutorial} {navigation}>
        {#if game.selected}<About {view} subject={game.selected} />{/if}
      </Ending>
    {:else}
      <Notice {game} />
      <Dock {game} />
    {/if}
  {/snippet}
</Layout>

{#if sharing && view.code}
  <Share {view} code={view.code} close={() => (sharing = false)} />
{:else if session.paused}
  <PauseMenu {session} {tutorial} {navigation} share={() => (sharing = true)} />
{:else if reading}
  <Dialog title={t("ice-log")} close={() => (reading = false)}>
    <div class="log"><Log {view} recap={game.recap} /></div>
    <Button onclick={() => (reading = false)}>{t("app-close")}</Button>
  </Dialog>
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
  .log {
    height: 50vh;
    margin-inline: max(-0.7em, var(--gap) * -1.5);
  }
</style>

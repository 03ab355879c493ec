<!-- A game in play, on one device or in a room: the field, the team, the log and the actions. -->
<script lang="ts">
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import { tick, type Snippet } from "svelte";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { keyOf } from "../../kit/keys";
  import { t } from "../../text";
  import Field from "../field/Field.svelte";
  import type { Guides } from "../field/Marks.svelte";
  import { setFinder } from "../places";
  import { nameOffer } from "../telling/turns";
  import { placeOf } from "./choices";
  import Dock from "./Dock.svelte";
  import { pressKey } from "./keys";
  import Layout, { roomy } from "./Layout.svelte";
  import Log from "./Log.svelte";
  import Notice from "./Notice.svelte";
  import Roster from "./Roster.svelte";
  import type { Game } from "./game.svelte";

  interface Props {
    game: Game;
    /** Whether the log is open in a dialog. */
    reading?: boolean;
    /** The player has no character, and so no actions. */
    watching?: boolean;
    /** The dock holds more than usual. */
    crowded?: boolean;
    pause?: () => unknown;
    buttons: Snippet;
    /** Over the field: in its corner, and among its buttons. */
    corner?: Snippet;
    over?: Snippet;
    ending: Snippet;
  }
  let {
    game,
    reading = $bindable(false),
    watching = false,
    crowded = false,
    pause,
    buttons,
    corner,
    over,
    ending,
  }: Props = $props();

  const { session, view } = $derived(game);
  let sea = $state<Field>();

  setFinder((floe) => {
    reading = false;
    // The log's dialog gives the focus back as it closes.
    void tick().then(() => sea?.find(floe));
  });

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
    } else if (key === "p" && pause) pause();
    else if (key === "l") reading = true;
    else if (!pressKey(game, key)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Layout
  scene={view.scene}
  ended={session.ended}
  crowded={crowded || game.warnings.length > 0}
  {buttons}
>
  {#snippet team()}
    <Roster
      {view}
      players={game.players}
      onselect={game.select}
      onhover={(subject) => (game.hovered = subject)}
    />
  {/snippet}

  {#snippet field()}
    <Field
      bind:this={sea}
      {view}
      {guides}
      {corner}
      animations={game.animations}
      selected={game.selected && game.floe}
      onselect={(floe) => game.select({ floe })}
      onpress={game.press}
      onhover={(floe) => (game.hovered = floe === null ? null : { floe })}
    >
      {@render over?.()}
      {#if !roomy.current || session.ended}
        <Button icon={ScrollText} label={t("ice-log")} onclick={() => (reading = true)} />
      {/if}
    </Field>
  {/snippet}

  {#snippet log()}<Log {view} recap={game.recap} />{/snippet}

  {#snippet dock()}
    {#if session.ended}
      {@render ending()}
    {:else}
      <Notice {game} />
      <Dock {game} {watching} />
    {/if}
  {/snippet}
</Layout>

{#if reading && !session.paused}
  <Dialog title={t("ice-log")} close={() => (reading = false)}>
    <div class="log"><Log {view} recap={game.recap} /></div>
    <Button onclick={() => (reading = false)}>{t("app-close")}</Button>
  </Dialog>
{/if}

<style>
  .log {
    height: 50vh;
    margin-inline: max(-0.7em, var(--gap) * -1.5);
  }
</style>

<!-- The team: a card each where there is room, and otherwise a counter each. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { View } from "../../bindings/ice";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { t } from "../../text";
  import type { Subject } from "../scene";
  import { titleOf } from "../telling/names";
  import { describeCharacter } from "../telling/state";
  import { roomy } from "./Layout.svelte";
  import Member, { type Size } from "./Member.svelte";

  interface Props {
    view: View;
    /** Who plays each character, in a room. */
    players?: (string | null)[];
    onselect: (subject: Subject) => void;
    onhover: (subject: Subject | null) => void;
  }
  const { view, players = [], onselect, onhover }: Props = $props();
  /** A finger's width, and a gap. */
  const NARROWEST = 45;

  const { scene } = $derived(view);
  const { team, current } = $derived(scene);
  // A low window keeps room for the log under the team.
  const tall = new MediaQuery("(min-height: 45em)");
  const size = $derived.by((): Size => {
    if (roomy.current && tall.current) return team.length <= 4 ? "card" : "half";
    if (roomy.current && team.length <= 6) return "half";
    return team.length <= 5 ? "pill" : "dot";
  });
  let width = $state(Infinity);
  /** Counters too narrow to tap are one button, which opens the cards. */
  const cramped = $derived(size === "dot" && width < team.length * NARROWEST);
  let open = $state(false);

  function choose(who: number): void {
    open = false;
    onselect({ who });
  }
</script>

{#snippet list(size: Size)}
  <ul class="as-{size}" aria-label={t("ice-team")}>
    {#each team as { id } (id)}
      <li>
        <button
          type="button"
          aria-current={id === current}
          aria-label="{titleOf(scene, id)}. {describeCharacter(view, id)}"
          onclick={() => choose(id)}
          onpointermove={(event) => event.pointerType === "mouse" && !open && onhover({ who: id })}
          onpointerleave={() => onhover(null)}
        >
          <Member {scene} who={id} {size} player={players[id]} />
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<div bind:clientWidth={width}>
  {#if cramped}
    <button
      type="button"
      class="as-dot"
      aria-label={t("ice-team")}
      aria-haspopup="dialog"
      onclick={() => (open = true)}
    >
      {#each team as { id } (id)}<Member {scene} who={id} size="dot" />{/each}
    </button>
  {:else}
    {@render list(size)}
  {/if}
</div>

{#if open}
  <Dialog title={t("ice-team")} close={() => (open = false)}>
    {@render list("card")}
    <Button onclick={() => (open = false)}>{t("app-close")}</Button>
  </Dialog>
{/if}

<style>
  ul,
  button {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: calc(var(--space) * 0.6);
    width: 100%;
    border-radius: 0.75em;
  }
  .as-half {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .as-pill,
  .as-dot {
    grid-auto-flow: column;
  }
  .as-dot {
    gap: 1px;
  }
</style>

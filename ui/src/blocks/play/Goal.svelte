<!-- What a level of Adventure or Endless still asks for, and the taps left to do it in. -->
<script lang="ts">
  import type { BlockKind, BlocksProgress, BlocksView } from "../../bindings/blocks";
  import { t } from "../../text";
  import { worldOf, WORLDS } from "../adventure/worlds";
  import { kindOf } from "../board/kinds";
  import { worldKey } from "../names";
  import Swatch from "../Swatch.svelte";
  import { goal } from "./standing";

  interface Props {
    view: BlocksView;
    progress: BlocksProgress;
    /** Whether to explain the world's new block. */
    teaches: boolean;
  }
  const { view, progress, teaches }: Props = $props();
  const { task, taps } = $derived(progress.mission);
  const wanted = $derived.by((): BlockKind | undefined => {
    if (task.kind === "colour") return { kind: "plain", colour: task.colour };
    return task.kind === "gems" ? { kind: "gem" } : undefined;
  });
  const world = $derived(worldOf(view.level));
  const taught = $derived(teaches && kindOf(WORLDS[world]?.brings ?? "."));
  // The very first level may be a player's first sight of the game.
  const lesson = $derived(
    world === 0 ? t("blocks-first-lesson") : t(`blocks-world-${worldKey(world)}-lesson`),
  );
</script>

<p class="goal">
  <span class="task">
    {#if wanted}<Swatch kind={wanted} />{/if}{goal(view, progress)}
  </span>
  {#if taps !== null}
    <strong class={["taps numeric", { few: taps - view.taps <= 3 }]}>
      {t("blocks-taps-left", { count: taps - view.taps })}
    </strong>
  {/if}
</p>
{#if taught}
  <p class="lesson"><Swatch kind={taught} />{lesson}</p>
{/if}

<style>
  .goal {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.5em;
    font-weight: 550;
    line-height: 1.15;
  }
  .task {
    display: flex;
    flex: 1 1 8em;
    align-items: center;
    gap: 0.4em;
    min-height: 1.6em;
  }
  .taps {
    padding: 0.2em 0.6em;
    border-radius: 1em;
    background: var(--card);
    white-space: nowrap;
  }
  .few {
    background: var(--accent);
    color: var(--on-accent);
  }
  .lesson {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.85em;
    background: var(--card);
    line-height: 1.2;
    --swatch: 36px;
  }
  @media (min-aspect-ratio: 5/4) {
    .lesson {
      flex-direction: column;
      align-items: flex-start;
    }
  }
</style>

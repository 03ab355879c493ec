<!-- Puts a level in its world: the landscape behind, the tray's colour and the music. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { BlocksView } from "../../bindings/blocks";
  import { setPiece } from "../../kit/sound";
  import { pieceOf } from "./music";
  import Scenery from "./Scenery.svelte";
  import { worldOf, WORLDS } from "./worlds";

  const { view, children }: { view: BlocksView; children: Snippet } = $props();

  /** Endless travels through them all, this many levels in each. */
  const STAY = 4;

  const number = $derived.by(() => {
    if (view.setup.mode === "adventure") return worldOf(view.level);
    return view.setup.mode === "endless" ? Math.floor((view.level - 1) / STAY) % WORLDS.length : -1;
  });
  const world = $derived(WORLDS[number]);

  $effect(() => {
    setPiece(pieceOf(number));
    return () => setPiece(undefined);
  });
</script>

<div class="place" style:--tray={world?.tray}>
  {#if world}<div class="land" style:--sky={world.sky}><Scenery {world} /></div>{/if}
  {@render children()}
</div>

<style>
  .place {
    height: 100%;
    isolation: isolate;
  }
  /* Faint enough for the page's ink to read on any part of it. */
  .land {
    position: fixed;
    inset: 0;
    z-index: -1;
    background: var(--sky);
    opacity: 0.6;
    --scenery: 22%;
  }
  :global([data-theme="dark"]) .land {
    background: var(--tray);
    opacity: 0.45;
  }
  :global([data-theme="dark"]) .land :global(svg) {
    opacity: 0.25;
  }
</style>

<!-- Greets a word that is out of the ordinary: the bigger the word, the bigger the greeting. -->
<script lang="ts">
  import Sparks from "../../kit/Sparks.svelte";
  import { number } from "../../kit/format";
  import { newRank } from "../goal/wording";
  import type { Find } from "./game.svelte";

  const { find }: { find: Find } = $props();
  const { played, size, praise, rank } = $derived(find);
  const sparks = $derived({ small: 0, medium: 0, large: 14, huge: 30 }[size] || (rank ? 14 : 0));
</script>

<div class={["cheer", size, played.role]} aria-hidden="true">
  <Sparks count={sparks} reach={size === "huge" ? 6 : 5} />
  {#if rank}<p class="rank">{newRank(rank)}</p>{/if}
  {#if praise}<p class="praise">{praise} <span>+{number(played.points)}</span></p>{/if}
</div>

<style>
  .cheer {
    display: grid;
    justify-items: center;
    gap: 3px;
    isolation: isolate;
    animation: pop 0.3s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  p {
    padding: 0.15em 0.75em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    font-weight: 650;
    box-shadow: 0 0.1em 0.5em rgb(0 0 0 / 0.25);
  }
  span {
    font-weight: 500;
  }
  .large {
    font-size: 1.25em;
  }
  .huge {
    font-size: min(1.6em, 7.5vw);
  }
  :is(.large, .huge) .praise {
    background: var(--tile-chosen);
    color: var(--tile-ink);
  }
  .rank {
    background: var(--accent);
    color: var(--on-accent);
    font-size: min(1em, 1.1rem);
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: translateY(0.6em) scale(0.6);
    }
  }
</style>

<!-- Weather and light over the whole field: a blizzard, or the flare's glow. -->
<script lang="ts">
  import type { IceEvent } from "../../bindings/ice";

  const { event }: { event: IceEvent } = $props();
</script>

{#if event.kind === "blizzard"}
  <div class="whiteout">
    <!-- Three sheets move, rather than each gust. Their halves match, so they loop unseen. -->
    {#each [0, 1, 2] as sheet (sheet)}
      <div class="sheet" style:animation-duration="{0.75 - sheet * 0.15}s">
        {#each { length: 28 }, twin (twin)}
          {const gust = $derived(Math.floor(twin / 2) * 3 + sheet)}
          <span
            style:top="{(gust * 37) % 100}%"
            style:left="{((gust * gust * 7) % 34) + (twin % 2) * 50}%"
            style:--size="{4 + sheet * 3 + (gust % 2) * 2}px"
          ></span>
        {/each}
      </div>
    {/each}
  </div>
{:else if event.kind === "assembled"}
  <div class="glow"></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    opacity: 0;
    pointer-events: none;
  }
  .whiteout {
    background: rgb(186 212 232 / 0.72);
    animation: pass 2.1s ease-in-out;
  }
  .glow {
    background: radial-gradient(rgb(255 236 190 / 0.3) 15%, rgb(8 20 50 / 0.65));
    animation: pass 2s 0.85s ease-out;
  }
  .sheet {
    left: -100%;
    opacity: 1;
    animation: blow linear infinite;
  }
  span {
    position: absolute;
    width: calc(var(--size) * 9);
    height: var(--size);
    border-radius: var(--size);
    background: linear-gradient(90deg, transparent, white);
  }
  @keyframes pass {
    20%,
    70% {
      opacity: 1;
    }
  }
  /* Level, since a tilted sheet is slow to draw without a GPU. */
  @keyframes blow {
    to {
      transform: translateX(50%);
    }
  }
</style>

<!-- Weather and light over the whole field: a blizzard, or the flare's glow. -->
<script lang="ts">
  import type { IceEvent } from "../../bindings/ice";

  const { event }: { event: IceEvent } = $props();
</script>

{#if event.kind === "blizzard"}
  <div class="whiteout">
    {#each { length: 44 }, gust (gust)}
      <span
        style:top="{((gust * 37) % 130) - 30}%"
        style:--size="{4 + (gust % 5) * 2}px"
        style:animation-duration="{0.55 + (gust % 7) * 0.08}s"
        style:animation-delay="{(gust % 11) * -0.09}s"
      ></span>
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
  span {
    position: absolute;
    width: 100%;
    animation: blow linear infinite;
  }
  span::before {
    content: "";
    display: block;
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
  @keyframes blow {
    from {
      transform: rotate(14deg) translateX(-25%);
    }
    to {
      transform: rotate(14deg) translateX(110%);
    }
  }
</style>

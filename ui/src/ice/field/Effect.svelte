<!-- What an event looks like on the field, for a moment. -->
<script lang="ts">
  import type { IceEvent } from "../../bindings/ice";
  import Thing from "../art/Thing.svelte";
  import { at } from "../scene";
  import type { Plot } from "./geometry";

  const { event, plots }: { event: IceEvent; plots: Plot[] } = $props();

  /** Discs that fly as one drawing, since each thing that moves costs every frame. */
  function scattered(pieces: number, reach: number): string {
    const discs = Array.from({ length: pieces }, (_, piece) => {
      const [turn, far] = [
        (piece / pieces + 0.04) * 2 * Math.PI,
        reach * (0.7 + (piece % 4) * 0.12),
      ];
      const radius = 5 + (piece % 3) * 1.5;
      return `M${far * Math.cos(turn)} ${far * Math.sin(turn)}a${radius} ${radius} 0 1 0 .01 0z`;
    });
    return discs.join("");
  }
</script>

{#snippet burst(pieces: number, colour: string, reach: number, delay: number)}
  <svg class="pieces" style:animation-delay="{delay}s">
    <path d={scattered(pieces, reach)} fill={colour} />
  </svg>
{/snippet}

{#snippet rings(radius: number, colour: string, delay: number)}
  {#each [0, 0.2] as lag (lag)}
    <svg class="ring" style:animation-delay="{delay + lag}s">
      <circle r={radius} stroke={colour} />
    </svg>
  {/each}
{/snippet}

{#if "floe" in event}
  {const [x, y] = $derived(at(plots, event.floe).centre)}
  <div style:transform="translate({x}px, {y}px)">
    {#if event.kind === "cleared" || event.kind === "built" || event.kind === "removed"}
      {@render burst(10, "white", 62, 0)}
    {:else if event.kind === "surveyed"}
      {@render rings(52, "#0b7285", 0)}
    {:else if event.kind === "surveyedAround"}
      {@render rings(150, "#0b7285", 0)}
    {:else if event.kind === "uncovered"}
      {@render burst(8, "#ffc53d", 56, 0.15)}
    {:else if event.kind === "fell"}
      <svg class="cracks">
        <path
          d="M20-8l14-12 4-14 14-9M34-20l16 2M22 10l18 4 8 13 14 3M4 20l-3 16 9 12-2 13M-20 12l-14 13-15 1-9 11M-24-4l-17-5-6-12-14-3M-6-18l-7-14 6-13-5-13"
        />
      </svg>
      {@render rings(80, "white", 0.25)}
      {@render burst(14, "#1d6fa5", 84, 0.25)}
    {:else if event.kind === "dug"}
      <svg class="rise"><g transform="scale(1.7)"><Thing item={event.item} /></g></svg>
    {:else if event.kind === "ate"}
      <svg class="rise"><text fill="#156c3a">+1</text></svg>
    {:else if event.kind === "chilled"}
      <svg class="rise late"><text fill="#b52a25">−1</text></svg>
    {:else if event.kind === "rescued"}
      {const [fromX, fromY] = $derived(at(plots, event.from).centre)}
      {const [dx, dy] = $derived([fromX - x, fromY - y + (event.from === event.floe ? 44 : 0)])}
      <svg class="rope">
        <path d="M0 0Q{dx / 2} {dy / 2 - 26} {dx} {dy}" />
        <circle cx={dx} cy={dy} r="20" />
      </svg>
      {@render burst(8, "#ffc53d", 60, 0.5)}
    {:else if event.kind === "assembled"}
      <svg class="flare">
        <path d="M-3 0 0 90 3 0Z" fill="#ffc53d" />
        <circle r="30" fill="#ff5a36" opacity="0.4" />
        <circle r="11" fill="#fff3c9" stroke="#ff5a36" stroke-width="5" />
      </svg>
      <div style:transform="translateY(-110px)">
        {@render rings(220, "#ff5a36", 0.9)}
        {@render burst(22, "#ff5a36", 190, 0.9)}
        {@render burst(15, "#ffc53d", 120, 1.05)}
      </div>
    {/if}
  </div>
{/if}

<style>
  /* Each keeps its layer from start to end, as making or dropping one takes the field a frame. */
  .cracks,
  .pieces,
  .ring,
  .rise,
  .rope,
  .flare {
    opacity: 0;
    will-change: transform, opacity;
  }
  .cracks {
    fill: none;
    stroke: #0b2b45;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
    animation: crack 1.5s 0.15s ease-out;
  }
  .pieces {
    stroke: rgb(23 69 95 / 0.25);
    animation: scatter 0.8s ease-out;
  }
  .ring {
    fill: none;
    stroke-width: 5;
    animation: spread 0.8s ease-out;
  }
  .rise {
    animation: rise 1.1s ease-out;
  }
  .late {
    animation-delay: 1.2s;
  }
  text {
    stroke: white;
    stroke-linejoin: round;
    stroke-width: 5;
    font-size: 30px;
    font-weight: 750;
    paint-order: stroke;
    text-anchor: middle;
  }
  .rope {
    fill: none;
    stroke: #b9793f;
    stroke-linecap: round;
    stroke-width: 5;
    animation: haul 0.9s ease-in-out;
  }
  .flare {
    animation: soar 2.8s ease-out;
  }
  @keyframes crack {
    from {
      transform: scale(0.3);
    }
    12% {
      transform: none;
    }
    5%,
    65% {
      opacity: 0.85;
    }
  }
  @keyframes scatter {
    from {
      transform: scale(0.2);
    }
    0%,
    50% {
      opacity: 1;
    }
  }
  @keyframes spread {
    from {
      opacity: 0.9;
      transform: scale(0.15);
    }
  }
  @keyframes rise {
    0%,
    65% {
      opacity: 1;
    }
    to {
      transform: translateY(-56px);
    }
  }
  @keyframes haul {
    0%,
    80% {
      opacity: 1;
    }
    25% {
      transform: none;
    }
    0%,
    to {
      transform: scale(0.15);
    }
  }
  @keyframes soar {
    0%,
    75% {
      opacity: 1;
    }
    32% {
      transform: translateY(-110px);
    }
    to {
      transform: translateY(-95px) scale(1.3);
    }
  }
</style>

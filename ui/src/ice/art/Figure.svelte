<!-- A character's head, 17 in radius: a fur hood for an Inuit, a bobble hat for an Explorer. -->
<script lang="ts">
  import type { CharacterId, Role } from "../../bindings/ice";
  import { coat, lookOf, type Mood } from "./looks";

  const { who, role, mood = "calm" }: { who: CharacterId; role: Role; mood?: Mood } = $props();
  const { skin, hair, features } = $derived(lookOf(who, role));

  const MOUTHS: Record<Mood, string> = {
    calm: "M-3 5q3 2.6 6 0",
    cold: "M-3.6 6.2l1.8-1.2 1.8 1.2 1.8-1.2 1.8 1.2",
    scared: "M0 3.8a2 2.4 0 1 0 .01 0z",
    glad: "M-4 4h8a4 4 0 0 1-8 0z",
    sad: "M-3 6.8q3-2.8 6 0",
  };
</script>

<g stroke="#33291a" stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round">
  {#if role === "inuit"}
    <circle cy="-1" r="17.5" fill={coat(who)} />
    <circle r="11.6" class="fur edge" pathLength="15" />
    <circle r="11.6" class="fur" pathLength="15" />
    <circle r="10.6" fill={skin} stroke="none" />
  {:else}
    <path d="M-14 7q14 6 28 0q1 10-14 10t-14-10z" fill={coat(who)} />
    <circle r="11.8" fill={skin} />
  {/if}

  <g fill={hair} stroke="none">
    {#if features.includes("braids")}
      <path d="M-10-2q-3 8-1 17M10-2q3 8 1 17" class="braid" stroke={hair} />
    {/if}
    {#if features.includes("fringe")}
      <path d="M-10.4-1a10.4 10 0 0 1 20.8 0q-5-1-7.4-5-5 4-13.4 5z" />
    {/if}
    {#if features.includes("beard")}
      <path d="M-10.6 1q3 3 6 2 4.6-2 9.2 0 3 1 6-2a10.6 13 0 0 1-21.2 0z" />
    {:else if features.includes("moustache")}
      <path d="M0 2q5-1.5 7.5 3-5 1-7.5-1-2.5 2-7.5 1 2.5-4.5 7.5-3z" />
    {:else}
      <path
        d="M-6.5 3.5h.01M6.5 3.5h.01"
        class="cheeks"
        stroke={mood === "cold" ? "#5aa9e6" : "#f0695a"}
      />
    {/if}
    {#if features.includes("freckles")}
      <path d="M-7 3h.01M-5 4h.01M-5 2.2h.01M7 3h.01M5 4h.01M5 2.2h.01" stroke="#6b3a1a" />
    {/if}
  </g>

  {#if features.includes("goggles")}
    <rect x="-10" y="-4" width="20" height="6" rx="3" fill="#f2a516" />
    <path d="M-6 0l2-2M-3 0l2-2" stroke="white" />
  {:else}
    {#if features.includes("glasses")}
      <path d="M-.8-1a3.5 3.5 0 1 0 0 .01M.8-1a3.5 3.5 0 1 1 0 .01M-.8-1.2h1.6" fill="#ffffff99" />
    {/if}
    {#if mood === "glad"}
      <path d="M-6-.2q1.8-2.8 3.6 0M6-.2q-1.8-2.8-3.6 0" fill="none" />
    {:else}
      <path d="M-4.2-1h.01M4.2-1h.01" stroke-width={mood === "scared" ? 3.6 : 2.8} />
    {/if}
  {/if}
  <path d={MOUTHS[mood]} fill={mood === "glad" || mood === "scared" ? "#7c2020" : "none"} />

  {#if role === "explorer"}
    <circle cy="-19.5" r="3" fill="#fdf3dc" />
    <path d="M-13-8c0-13.5 26-13.5 26 0z" fill={coat(who)} />
    <rect x="-14" y="-10.5" width="28" height="5" rx="2.5" fill="#fdf3dc" />
  {/if}
</g>

<style>
  .fur {
    fill: none;
    stroke: #fdf3dc;
    stroke-dasharray: 0 1;
    stroke-width: 5.6;
  }
  .edge {
    stroke: #6d5636;
    stroke-width: 6.8;
  }
  .braid {
    fill: none;
    stroke-dasharray: 1 2.6;
    stroke-width: 4.4;
  }
  .cheeks {
    opacity: 0.5;
    stroke-width: 4.4;
  }
</style>

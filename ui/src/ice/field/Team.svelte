<!-- The characters, on the ice and in the water. -->
<script lang="ts">
  import type { Character, View } from "../../bindings/ice";
  import Figure from "../art/Figure.svelte";
  import { moodOf } from "../art/looks";
  import { at } from "../scene";
  import { nameOf } from "../telling/names";
  import { huddle, type Plot } from "./geometry";

  interface Props {
    view: View;
    plots: Plot[];
    /** Whether a fall or the like is being shown. */
    eventful: boolean;
  }
  const { view, plots, eventful }: Props = $props();
  const { team, floes, current } = $derived(view.scene);

  function companyOf({ floe, swimming }: Character): Character[] {
    return team.filter((other) => other.floe === floe && other.swimming === swimming);
  }

  function place(character: Character): string {
    const { id, floe, swimming } = character;
    const company = companyOf(character);
    const { spots, scale } = huddle(company.length);
    const [dx, dy] = at(
      spots,
      company.findIndex((other) => other.id === id),
    );
    const [x, y] = at(plots, floe).centre;
    // Those thrown off a floe swim at its edge.
    const overboard = swimming && at(floes, floe).footing.kind !== "hole";
    return `translate(${x + dx}px, ${y + dy + (overboard ? 44 : 0)}px) scale(${scale})`;
  }
</script>

{#each team as character (character.id)}
  {const { id, role, swimming } = $derived(character)}
  {const peril = $derived(view.perils.find(({ swimmer }) => swimmer === id))}
  {const drama = $derived({ eventful: eventful && swimming })}
  <div class={["counter", drama]} style:transform={place(character)}>
    <svg>
      {#if id === current && !view.scene.outcome}<circle r="23" class="turn" />{/if}
      {#if !swimming}<ellipse cy="16" rx="15" ry="4.5" class="shadow" />{/if}
    </svg>
    {#if swimming}<svg class={["water", drama]}><ellipse cy="9" rx="23" ry="12" /></svg>{/if}
    <div class={[{ plunging: swimming }, drama]}>
      <svg class={{ bobbing: swimming }}>
        <Figure who={id} {role} mood={moodOf(view.scene, character)} />
      </svg>
    </div>
    {#if swimming}
      <svg class={["water", drama]}>
        <path d="M-21 12q5-5 10 0t11 0 11 0 10 0q-4 9-21 9t-21-9z" />
      </svg>
    {:else if companyOf(character).length <= 2}
      <svg><text class="name" y="23">{nameOf(view.scene, id)}</text></svg>
    {/if}
    {#if peril}
      <svg class={["deadline", drama]}>
        <circle cx="17" cy="-17" r="10" />
        <text x="17" y="-12">{peril.turnsLeft}</text>
      </svg>
    {/if}
  </div>
{/each}

<style>
  .counter {
    transition: transform 0.3s ease-in-out;
  }
  .turn {
    fill: #0a6c7e;
    stroke: white;
    stroke-width: 2;
  }
  .shadow {
    fill: #17455f;
    opacity: 0.25;
  }
  .water {
    fill: #14507a;
    stroke: #b4e2f4;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  /* The water opens once they have got there. */
  .water,
  .deadline {
    animation: open 0.2s 0.25s backwards;
  }
  .name {
    fill: #12303f;
    stroke: white;
    stroke-linejoin: round;
    stroke-width: 3;
    font-size: 12px;
    font-weight: 700;
    paint-order: stroke;
    text-anchor: middle;
  }
  .plunging {
    animation: plunge 1s 0.25s ease-in-out;
  }
  @keyframes open {
    from {
      opacity: 0;
    }
  }
  @keyframes plunge {
    25%,
    45% {
      opacity: 0.15;
      transform: translateY(12px) scale(0.45);
    }
    75% {
      opacity: 1;
      transform: translateY(-7px) scale(1.15);
    }
  }
  .deadline circle {
    fill: #b52a25;
    stroke: white;
    stroke-width: 2;
  }
  .deadline text {
    fill: white;
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  .bobbing {
    animation: bob 0.9s ease-in-out infinite alternate;
  }
  @keyframes bob {
    from {
      transform: rotate(-8deg);
    }
    to {
      transform: translateY(3px) rotate(8deg);
    }
  }
</style>

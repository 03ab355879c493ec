<!-- One character in the roster, with as much about them as its size holds. -->
<script lang="ts" module>
  export type Size = "card" | "half" | "pill" | "dot";
</script>

<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Heart from "@lucide/svelte/icons/heart";
  import Waves from "@lucide/svelte/icons/waves";
  import type { Scene } from "../../bindings/ice";
  import { t } from "../../text";
  import Badge from "../art/Badge.svelte";
  import Hearts from "../art/Hearts.svelte";
  import IglooIcon from "../art/IglooIcon.svelte";
  import { moodOf } from "../art/looks";
  import Things from "../art/Things.svelte";
  import { at } from "../scene";
  import { nameOf } from "../telling/names";

  interface Props {
    scene: Scene;
    who: number;
    size: Size;
    /** Who plays them, in a room. */
    player?: string | null;
  }
  const { scene, who, size, player }: Props = $props();
  const character = $derived(at(scene.team, who));
  const { role, swimming } = $derived(character);
  const large = $derived(size === "card" || size === "half");
</script>

<span class={["across member", `as-${size}`, { swimming, current: who === scene.current }]}>
  <Badge {who} {role} mood={moodOf(scene, character)} size={size === "card" ? "2.6em" : "1.9em"} />
  <span class="lines about">
    {#if large || (size === "pill" && scene.team.length <= 4)}
      <strong class="across">
        {nameOf(scene, who)}
        {#if large && player}<small class="player">
            <bdi>{player}</bdi>
          </small>{:else if size === "card"}<small>{t(`ice-role-${role}`)}</small>{/if}
        {#if large && character.control === "computer"}<Bot size="1em" />{/if}
      </strong>
    {/if}
    <span class="across state">
      {#if large}
        <Hearts {character} />
      {:else}
        <span class="across lives">
          <Heart size="0.8em" fill="currentColor" />{character.lives}
        </span>
      {/if}
      {#if swimming}
        <Waves size="1em" />
      {:else if size !== "dot" && at(scene.floes, character.floe).igloo}
        <IglooIcon size="1em" />
      {/if}
    </span>
  </span>
  {#if large || scene.team.length === 3}
    <span class="things"><Things bag={character.bag} /></span>
  {/if}
</span>

<style>
  .member {
    gap: 0.25em;
    min-width: 0;
    min-height: 44px;
    padding: 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--card);
    text-align: left;
  }
  .as-card {
    flex-wrap: wrap;
    gap: 0 0.6em;
    padding: 0.35em 0.7em;
  }
  /* A bag shrinks to fit, and goes underneath where large text leaves it no room. */
  .as-card .things {
    flex: 1 1 3em;
    justify-content: end;
  }
  .as-dot {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding: 0;
    border-radius: 0.55em;
  }
  .as-dot .state {
    font-size: 0.75em;
    line-height: 1.1;
  }
  .as-dot.swimming .lives {
    display: none;
  }
  .current {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .swimming {
    border-color: var(--bad);
    box-shadow: 0 0 0 1px var(--bad);
  }
  .about {
    flex: none;
  }
  strong,
  .state,
  .lives {
    gap: 0.3em;
    font-weight: 620;
  }
  small {
    color: var(--ink-soft);
    font-weight: 400;
  }
  .as-half strong {
    font-size: 0.9em;
    line-height: 1.2;
  }
  .as-pill {
    gap: 0.1em;
    padding: 0 0.15em;
    font-size: min(1em, 4.4vw, 4.4vh);
  }
  .as-pill .about {
    font-size: 0.85em;
    line-height: 1.15;
  }
  .as-pill .state {
    flex-wrap: wrap;
    gap: 0 0.15em;
  }
  .as-pill .state:only-child {
    flex-direction: column;
  }
  .lives {
    gap: 1px;
    color: var(--bad);
  }
  .things {
    display: flex;
    min-width: 0;
    margin-left: auto;
  }
  .as-half .things,
  .as-half .state,
  .as-pill .things {
    font-size: 0.82em;
  }
  .player {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>

<!-- The team: a card each where there is room, and otherwise a counter each. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Heart from "@lucide/svelte/icons/heart";
  import Waves from "@lucide/svelte/icons/waves";
  import type { View } from "../../bindings/ice";
  import { text } from "../../text/ice";
  import { describeCharacter, nameOf } from "../../text/ice-story";
  import Badge from "../art/Badge.svelte";
  import Hearts from "../art/Hearts.svelte";
  import IglooIcon from "../art/IglooIcon.svelte";
  import Things from "../art/Things.svelte";
  import { at, type Subject } from "../scene";
  import { roomy } from "./Layout.svelte";

  interface Props {
    view: View;
    onselect: (subject: Subject) => void;
    onhover: (subject: Subject | null) => void;
  }
  const { view, onselect, onhover }: Props = $props();
  const { team, floes, current } = $derived(view.scene);
  const size = $derived(
    roomy.current ? (team.length <= 4 ? "card" : "half") : team.length <= 5 ? "pill" : "dot",
  );
</script>

<ul class="as-{size}" aria-label={text.play.team}>
  {#each team as character (character.id)}
    {const { id, role, swimming } = $derived(character)}
    <li>
      <button
        type="button"
        aria-current={id === current}
        aria-label="{nameOf(view.scene, id)}. {describeCharacter(view, id)}"
        class={{ swimming }}
        onclick={() => onselect({ who: id })}
        onpointermove={(event) => event.pointerType === "mouse" && onhover({ who: id })}
        onpointerleave={() => onhover(null)}
      >
        <Badge who={id} {role} size={size === "card" ? "2.4em" : "1.75em"} />
        <span class="about">
          {#if size === "card"}
            <strong>
              {text.roles[role]}
              {#if character.control === "computer"}<Bot size="1em" />{/if}
            </strong>
          {/if}
          <span class="state">
            {#if roomy.current}
              <Hearts {character} />
            {:else}
              <span class="lives"><Heart size="0.8em" fill="currentColor" />{character.lives}</span>
            {/if}
            {#if swimming}
              <Waves size="1em" />
            {:else if size !== "dot" && at(floes, character.floe).igloo}
              <IglooIcon size="1em" />
            {/if}
          </span>
        </span>
        {#if roomy.current || team.length === 3}
          <span class="things"><Things bag={character.bag} /></span>
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: calc(var(--space) * 0.6);
  }
  .as-half {
    grid-template-columns: 1fr 1fr;
  }
  .as-pill,
  .as-dot {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .as-dot {
    gap: 1px;
  }
  li {
    min-width: 0;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: 100%;
    min-height: 44px;
    padding: 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--card);
    text-align: left;
  }
  .as-card button {
    gap: 0.6em;
    padding: 0.35em 0.7em;
  }
  .as-half button {
    min-height: 2.2em;
  }
  .as-dot button {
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
  .as-dot .swimming .lives {
    display: none;
  }
  [aria-current="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .swimming {
    border-color: var(--bad);
    box-shadow: 0 0 0 1px var(--bad);
  }
  .about {
    display: flex;
    flex: none;
    flex-direction: column;
  }
  strong,
  .state,
  .lives {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-weight: 620;
  }
  .as-pill .state {
    flex-direction: column;
    gap: 0;
    line-height: 1.1;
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
</style>

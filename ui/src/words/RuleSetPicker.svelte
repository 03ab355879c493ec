<!-- The rule sets, with the two that most people will like best spelled out in tiles. -->
<script lang="ts">
  import { locale, t } from "../text";
  import { settings } from "./api";
  import { RULE_SETS } from "./modes";

  const id = $props.id();
  const pitches: Record<string, string> = $derived({
    hunt: t("words-hunt-pitch"),
    rush: t("words-rush-pitch"),
  });
</script>

<div role="radiogroup" aria-label={t("words-rule-set")}>
  {#each RULE_SETS as ruleSet (ruleSet)}
    {const name = $derived(t(`words-mode-${ruleSet}`))}
    {const pitch = $derived(pitches[ruleSet])}
    {const chosen = $derived(ruleSet === settings.value.ruleSet)}
    <label class={[ruleSet, { featured: pitch, chosen }]}>
      <input
        type="radio"
        name={id}
        aria-label={name}
        aria-describedby={pitch && `${id}-${ruleSet}`}
        checked={chosen}
        onchange={() => settings.set({ ruleSet })}
      />
      {#if pitch}
        <span class="tiles" aria-hidden="true" style:--letters={Math.max(4, name.length)}>
          {#each name.toLocaleUpperCase(locale()) as letter, index (index)}
            <b style:--at={index} style:--tilt="{((index * 5) % 7) - 3}deg">{letter}</b>
          {/each}
        </span>
        <span class="pitch" id="{id}-{ruleSet}">{pitch}</span>
      {:else}
        {name}
      {/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--gap) * 0.75);
    font-size: min(1em, 5.2vw);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: 44px;
    padding-inline: 0.25em;
    border-radius: 0.85em;
    background: var(--well);
    color: var(--ink-soft);
    font-weight: 560;
    line-height: 1.15;
    text-align: center;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .chosen {
    background: var(--accent);
    box-shadow: inset 0 -2px 0 rgb(0 0 0 / 0.2);
    color: var(--on-accent);
  }
  .featured {
    flex-basis: calc(50% - var(--gap));
    align-content: start;
    gap: 0.5em;
    padding: clamp(0.6em, 2.6vh, 1.5em) 0.4em clamp(0.5em, 2vh, 1.2em);
    background: var(--tray);
    color: #f1ede4;
  }
  .featured.chosen {
    box-shadow:
      inset 0 0 0 3px var(--accent),
      inset 0 0 0 5px var(--card);
  }
  .tiles {
    display: flex;
    gap: 0.12em;
    /* A longer name takes the width of four letters. */
    font-size: calc(min(5.2vw, 5vh, 1.9rem) * 4 / var(--letters));
  }
  b {
    width: 1.65em;
    padding-bottom: 0.12em;
    border-radius: 0.36em;
    background: var(--tile);
    box-shadow: inset 0 -0.14em 0 var(--tile-edge);
    color: var(--tile-ink);
    line-height: 1.55;
    rotate: var(--tilt);
  }
  .chosen b {
    background: var(--tile-chosen);
    box-shadow: inset 0 -0.14em 0 var(--tile-chosen-edge);
    animation: hop 0.3s calc(var(--at) * 50ms) ease-out;
  }
  .pitch {
    font-size: 0.85em;
    font-weight: 450;
    white-space: pre-line;
  }
  @media (max-height: 420px) and (min-width: 40em) {
    div {
      display: grid;
      grid-template-columns: 2fr 2fr 1fr 1fr 1.2fr;
      font-size: min(1em, 2.2vw);
    }
  }
  @keyframes hop {
    50% {
      transform: translateY(-0.25em);
    }
  }
</style>

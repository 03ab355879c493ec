<!-- A Hunt's words left, by length, in one line. It opens the whole list. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { WordsLeft } from "../../bindings/words";
  import { t } from "../../text";
  import { describeLengths } from "./wording";

  const { rows, open }: { rows: WordsLeft[]; open: () => void } = $props();
</script>

<button class="numeric" aria-label={describeLengths(rows)} aria-haspopup="dialog" onclick={open}>
  <span class="heads">
    <small>{t("words-hunt-letters")}</small><small>{t("words-hunt-left")}</small>
  </span>
  {#each rows as { length, count, total } (length)}
    <span class={["length", { done: count === 0 }]}>
      <i style:transform="scaleY({1 - count / total})"></i>
      <small>{length}</small>
      {#key count}
        <b>
          {#if count}{count}{:else}<Check size="1em" strokeWidth={3} />{/if}
        </b>
      {/key}
    </span>
  {/each}
  <ChevronDown size="1em" color="var(--ink-soft)" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 3px;
    width: 100%;
    height: max(44px, 3em);
    padding: 3px 0.35em 3px 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.85em;
    background: var(--card);
    font-size: min(1em, 5vw);
  }
  span {
    display: grid;
    grid-template-rows: 1fr 1.2fr;
    align-items: center;
    height: 100%;
    line-height: 1;
  }
  .heads {
    margin-right: 0.3em;
    text-align: left;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.78em;
  }
  .length {
    position: relative;
    flex: 1;
    justify-items: center;
    border-radius: 0.55em;
    background: var(--paper);
    isolation: isolate;
    clip-path: inset(0 round 0.55em);
  }
  i {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--accent-soft);
    transform-origin: bottom;
    transition: transform 0.3s ease-out;
  }
  b {
    display: flex;
    font-size: 1.1em;
    animation: drop 0.3s ease-out;
  }
  .done b {
    color: var(--good);
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
  @keyframes drop {
    from {
      transform: scale(1.6);
    }
  }
</style>

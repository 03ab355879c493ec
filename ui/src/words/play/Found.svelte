<!-- The words played, newest first, with what the game asks for and what is left. -->
<script lang="ts">
  import type { Played, View } from "../../bindings/words";
  import { facts, number } from "../../kit/format";
  import { afterPaint, animate } from "../../kit/motion";
  import { t } from "../../text";
  import Ledger from "../goal/Ledger.svelte";
  import { howToHunt } from "../goal/wording";
  import { languageOf } from "../language";
  import Welcome from "./Welcome.svelte";

  interface Props {
    view: View;
    /** Whether there is room to list a Hunt's words by length. */
    ledger: boolean;
    hint: ((length: number) => void) | null;
  }
  const { view, ledger, hint }: Props = $props();
  const FLIGHT = { duration: 380, easing: "cubic-bezier(.5, 0, .2, 1)" };

  let list = $state<HTMLElement>();
  const { occasion } = $derived(view.setup);
  const latest = $derived(view.played.length - 1);
  const total = $derived(view.played.flat().length);
  const isEmpty = $derived(total === 0 && latest === 0);
  const language = $derived(languageOf(view.setup.lexicon));
  const practised = $derived(occasion.kind === "practice" ? occasion.words : []);
  const counts = $derived(view.hunt ? null : view.wordsLeft?.filter(({ count }) => count > 0));

  /** The list clips its own chips, so a copy makes the flight. */
  let flight = $state.raw<{ word: string; from: DOMRect; to: DOMRect } | null>(null);

  /** Flies the newest word in from `from`. */
  export async function land(
    { word, key }: Played,
    from: Element | null | undefined,
  ): Promise<void> {
    const chip = list?.querySelector(`[data-word="${key}"]`);
    const hidden = animate(chip, [{ opacity: 0, easing: "step-end" }, { opacity: 1 }], FLIGHT);
    // Once the frame is drawn, measuring costs no layout.
    await afterPaint();
    chip?.scrollIntoView({ block: "nearest" });
    if (!chip || !from || !hidden) return;
    hidden.currentTime = 0;
    flight = { word, from: from.getBoundingClientRect(), to: chip.getBoundingClientRect() };
  }

  function fly(copy: Element, from: DOMRect, to: DOMRect): void {
    const keyframes = [
      { opacity: 1, transform: `translate(${from.left}px, ${from.top}px) scale(1.6)` },
      { opacity: 1, transform: `translate(${to.left}px, ${to.top}px)` },
    ];
    animate(copy, keyframes, FLIGHT)?.addEventListener("finish", () => (flight = null));
  }
</script>

{#each flight ? [flight] : [] as { word, from, to } (from)}
  <span
    class="chip flying"
    lang={language}
    aria-hidden="true"
    {@attach (copy) => fly(copy, from, to)}
  >
    {word}
  </span>
{/each}

<section aria-label={t("words-play-played")}>
  {#if counts}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul tabindex="0" class="left numeric" aria-label={t("words-play-words-left")}>
      {#each counts as { length, count } (length)}
        <li>
          <span class="soft">{t("words-letters", { count: length })}</span> <b>{number(count)}</b>
        </li>
      {/each}
    </ul>
  {/if}
  {#if !isEmpty && !view.hunt && !view.rush}
    <p class="total soft">
      {facts(t("words-words", { count: total }), t("words-points", { count: view.score }))}
    </p>
  {/if}
  {#if occasion.kind === "challenge"}
    <p class="goal">
      {t(view.score > occasion.score ? "words-play-ahead" : "words-play-to-beat", {
        score: occasion.score,
      })}
    </p>
  {:else if view.toPractise !== null && !view.hunt}
    <p class="goal">{t("words-play-to-practise", { count: view.toPractise })}</p>
  {/if}
  {#if ledger}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class={["ledger", { short: (view.hunt?.total ?? 0) < 50 }]} tabindex="0" bind:this={list}>
      {#if isEmpty}<p class="soft">{howToHunt(view.rules)}</p>{/if}
      <Ledger {view} {hint} />
    </div>
  {:else if !isEmpty}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul class="chips" tabindex="0" aria-label={t("words-play-played")} bind:this={list}>
      <!-- Each word stays the same object, so a new one is the only chip that is worked out. -->
      {#each [...view.played.keys()].reverse() as board (board)}
        {const earlier = $derived(board < latest)}
        {#each [...(view.played[board] ?? [])].reverse() as { word, key, points, role } (key)}
          <li
            class={["chip", role, { earlier, practised: practised.includes(key) }]}
            data-word={key}
          >
            <span lang={language}>{word}</span> <b>+{number(points)}</b>
          </li>
        {/each}
        {#if board > 0}
          <li class={["chip", { earlier }]}>
            {t("words-play-reroll")} <b class="cost">{number(-(view.rules.rerollCost ?? 0))}</b>
          </li>
        {/if}
      {/each}
    </ul>
  {:else}
    <div class="how"><Welcome {view} /></div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: "left left" auto "total goal" auto "list list" minmax(0, 1fr) / auto 1fr;
    column-gap: 0.75em;
    height: 100%;
    contain: size layout;
  }
  .left {
    grid-area: left;
    display: flex;
    gap: 0.9em;
    overflow-x: auto;
    outline-offset: -3px;
    scrollbar-width: none;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .total {
    grid-area: total;
    line-height: 1.5;
  }
  .goal {
    grid-area: goal;
    justify-self: end;
    color: var(--accent);
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.5;
  }
  .chips {
    grid-area: list;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.35em;
    overflow-y: auto;
    outline-offset: -3px;
  }
  .chip {
    padding: 0.2em 0.7em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--card);
    white-space: nowrap;
  }
  .earlier {
    background: none;
    color: var(--ink-soft);
  }
  .bonus {
    border: 1px dashed var(--line-strong);
    background: none;
  }
  .chip:is(.theme, .longWord) {
    border-color: var(--tile-chosen-edge);
    background: var(--tile-chosen);
    color: var(--tile-ink);
    font-weight: 650;
  }
  .chip:is(.theme, .longWord) b {
    color: inherit;
  }
  .ledger {
    grid-area: list;
    padding-left: 0.8em;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 0.85em;
    outline-offset: -3px;
    background: var(--card);
  }
  .short {
    font-size: 1.12em;
  }
  .ledger p {
    padding: 0.7em 0.8em 0.3em 0;
  }
  .practised {
    border-color: var(--accent);
    font-weight: 650;
  }
  .chip b {
    color: var(--good);
  }
  .chip .cost {
    color: var(--bad);
  }
  .flying {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 10;
    border-color: transparent;
    background: var(--tile-chosen);
    color: var(--tile-ink);
    font-weight: 650;
    opacity: 0;
    pointer-events: none;
  }
  .how {
    grid-area: list;
  }
  @media (min-height: 700px) {
    .left {
      flex-wrap: wrap;
      row-gap: 0;
    }
    .chips {
      padding-top: 0.25em;
    }
  }
</style>

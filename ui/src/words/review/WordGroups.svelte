<!-- Words to choose from, in families or lessons. -->
<script lang="ts">
  import type { Listed } from "../../bindings/words";
  import { t } from "../../text";
  import type { Section } from "./groups";

  interface Props {
    sections: Section[];
    language: string;
    chosen: Listed | undefined;
    /** Whether anyone played the board, so that words are found or missed. */
    played: boolean;
    onchoose: (listed: Listed) => void;
  }
  const { sections, language, chosen, played, onchoose }: Props = $props();

  let all: HTMLElement;

  function note({ role, common }: Listed): string {
    if (role !== "plain" && role !== "target") return t(`words-role-${role}`);
    return common ? "" : t("words-review-is-rare");
  }

  /** Of `buttons`, the one in the nearest other row that is most in line with `from`. */
  function across(from: HTMLElement, buttons: HTMLElement[]): HTMLElement | undefined {
    const here = from.getBoundingClientRect();
    const distance = (button: HTMLElement): number => {
      const { x, y, width } = button.getBoundingClientRect();
      const down = Math.abs(y - here.y);
      const along = Math.abs(x + width / 2 - here.x - here.width / 2);
      return down > here.height / 2 ? down * innerWidth + along : Infinity;
    };
    const nearest = Math.min(...buttons.map(distance));
    return buttons.find((button) => nearest < Infinity && distance(button) === nearest);
  }

  /** The words are one stop for Tab, or the buttons after them would be a hundred presses away. */
  function step(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
    if (!event.key.startsWith("Arrow")) return;
    // This needs the capture phase: a delegated handler would run in the screen's passive listener.
    event.preventDefault();
    const from = event.currentTarget;
    const buttons = [...all.querySelectorAll("button")];
    const place = buttons.indexOf(from);
    const isBack = ["ArrowLeft", "ArrowUp"].includes(event.key);
    const ahead = isBack ? buttons.slice(0, place).reverse() : buttons.slice(place + 1);
    const to = ["ArrowUp", "ArrowDown"].includes(event.key) ? across(from, ahead) : ahead[0];
    to?.focus();
    to?.click();
  }
</script>

{#snippet word(listed: Listed, isLesson: boolean)}
  <button
    aria-pressed={listed === chosen}
    tabindex={listed === chosen ? 0 : -1}
    onclick={() => onchoose(listed)}
    onkeydowncapture={step}
  >
    <span class="word">
      <span lang={language}>{listed.word}</span>
      {#if !isLesson && note(listed)}<small>{note(listed)}</small>{/if}
    </span>
    {#if played}
      <span class="visually-hidden">
        {listed.found ? t("words-review-is-found") : t("words-review-is-missed")}
      </span>
    {/if}
    <span class="soft numeric">{listed.points}</span>
  </button>
{/snippet}

<div class="sections" bind:this={all}>
  {#each sections as { title, groups } (title)}
    <div>
      {#if title}<h2>{title}</h2>{/if}
      <ul class={{ lessons: title }} aria-label={title ?? t("words-review-list")}>
        {#each groups as { lead, words } (words[0])}
          <li>
            {#if lead}<p class="soft">{lead}</p>{/if}
            <div class="family">
              {#each words as listed (listed)}{@render word(listed, Boolean(lead))}{/each}
            </div>
          </li>
        {:else}
          <li class="soft">{t("words-review-none")}</li>
        {/each}
      </ul>
    </div>
  {/each}
</div>

<style>
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    gap: var(--gap) 1.5em;
  }
  h2 {
    margin-bottom: 0.3em;
    font-size: 1.05em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .lessons {
    flex-flow: column;
    gap: 0.6em;
  }
  li {
    min-width: 0;
  }
  p {
    margin-bottom: 0.2em;
    font-size: 0.92em;
  }
  .family {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    border-radius: 0.6em;
    background: var(--well);
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.65em;
    border-radius: 0.6em;
    outline-offset: -3px;
    scroll-margin-top: var(--covered);
  }
  [aria-pressed="true"] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .word {
    min-width: 0;
    font-weight: 560;
  }
  .numeric {
    font-size: 0.85em;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.72em;
    font-weight: 400;
  }
</style>

<!-- What a board has to teach, and all its words. Choosing one draws its path and defines it. -->
<script lang="ts">
  import type { BoardReview, Listed } from "../../bindings/words";
  import Button from "../../kit/Button.svelte";
  import { facts } from "../../kit/format";
  import Segmented from "../../kit/Segmented.svelte";
  import Switch from "../../kit/Switch.svelte";
  import { t } from "../../text";
  import { settings } from "../api";
  import type { TileNote } from "../notes";
  import Tiles from "../Tiles.svelte";
  import { familiesOf, lessonsOf, wordsIn } from "./groups";
  import Meaning from "./Meaning.svelte";
  import WordGroups from "./WordGroups.svelte";

  interface Props {
    board: BoardReview;
    /** Whether anyone played it, so that words are found or missed. */
    played: boolean;
    notes?: readonly TileNote[];
  }
  const { board, played, notes = [] }: Props = $props();
  type Tab = "learn" | "found" | "missed";
  /** In families. */
  const PAGE = 80;

  let picked = $state<Tab | null>(null);
  let limit = $state(PAGE);
  let chosen = $state.raw<Listed | null>(null);

  const language = $derived(board.grid.language ?? "en");
  const lessons = $derived(lessonsOf(board));
  const rare = $derived(board.words.filter(({ common, found }) => !common && !found));
  const families = $derived({
    learn: [],
    found: familiesOf(board, ({ found }) => found),
    missed: familiesOf(
      board,
      ({ common, found }) => !found && (common || settings.value.rareWords),
    ),
  });
  const tabs = $derived([
    ...(lessons.length > 0 ? [{ value: "learn" as const, label: t("words-review-learn") }] : []),
    ...(["found", "missed"] as const).map((value) => ({
      value,
      label: t(`words-review-${value}`, { count: wordsIn(families[value]).length }),
    })),
  ]);
  const tab = $derived(played ? (picked ?? tabs[0]?.value ?? "found") : "missed");
  const sections = $derived(
    tab === "learn" ? lessons : [{ groups: families[tab].slice(0, limit) }],
  );
  const visible = $derived(sections.flatMap(({ groups }) => wordsIn(groups)));
  const shown = $derived(chosen && visible.includes(chosen) ? chosen : visible[0]);

  function describe({ word, path }: Listed): string {
    const { width } = board.grid;
    const places = path.map((tile) =>
      t("words-review-place", { row: Math.floor(tile / width) + 1, column: (tile % width) + 1 }),
    );
    return `${word}: ${facts(...places)}`;
  }
</script>

<div class="review">
  <div class="study">
    <div class="picture">
      <Tiles
        grid={board.grid}
        path={shown?.path}
        {notes}
        directed
        aria-label={shown ? describe(shown) : t("words-board")}
      />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="card meaning" tabindex="0" aria-live="polite">
      {#if shown}<Meaning word={shown.word} {language} />{:else}<p class="soft">
          {t("words-review-choose")}
        </p>{/if}
    </div>
  </div>

  <div class="card stack">
    {#if played}
      <Segmented
        label={t("words-review-show")}
        unlabelled
        options={tabs}
        value={tab}
        onchange={(to) => (picked = to)}
      />
    {:else}
      <h2>{t("words-words", { count: wordsIn(families.missed).length })}</h2>
    {/if}
    {#if tab === "missed" && rare.length > 0}
      <Switch
        label={t(rare[0]?.role === "bonus" ? "words-review-bonus" : "words-review-rare", {
          count: rare.length,
        })}
        checked={settings.value.rareWords}
        onchange={(rareWords) => settings.set({ rareWords })}
      />
    {/if}
    <WordGroups
      {sections}
      {language}
      chosen={shown}
      {played}
      onchoose={(listed) => (chosen = listed)}
    />
    {#if families[tab].length > limit}
      <Button onclick={() => (limit += 2 * PAGE)}>{t("app-show-more")}</Button>
    {/if}
  </div>
</div>

<style>
  .review {
    --side: min(46vw, 30vh);
    --covered: calc(var(--side) + var(--gap));
    align-items: start;
  }
  /* Stays in view while the list scrolls. */
  .study {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    gap: var(--gap);
    padding-bottom: var(--gap);
    background: var(--paper);
  }
  .picture {
    flex: none;
    width: var(--side);
    height: var(--side);
  }
  .meaning {
    flex: 1;
    min-width: 0;
    height: var(--side);
    padding: var(--gap);
    overflow-y: auto;
    outline-offset: -3px;
  }
  @media (min-width: 44em) and (min-height: 34em) {
    .review {
      --side: min(36vw, 100vh - 21rem, 28rem);
      --covered: 0;
      display: grid;
      grid-template-columns: max(var(--side), 14rem) minmax(0, 1fr);
      gap: var(--gap);
    }
    .study {
      flex-direction: column;
      padding: 0;
    }
    .picture {
      width: 100%;
    }
    .meaning {
      flex: none;
      height: 9.5rem;
    }
  }
  @media (min-width: 40em) and (max-height: 33.99em) {
    .review {
      --side: min(27vw, 100vh - 9.5rem);
      --covered: 0;
      display: grid;
      grid-template-columns: 58% minmax(0, 1fr);
      gap: var(--gap);
    }
  }
</style>

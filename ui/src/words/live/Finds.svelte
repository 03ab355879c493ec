<!-- Who found what, and what nobody did. Choosing a word draws its path. -->
<script lang="ts">
  import type { GameResult, RaceWord } from "../../bindings/live";
  import Button from "../../kit/Button.svelte";
  import { list, number } from "../../kit/format";
  import Segmented from "../../kit/Segmented.svelte";
  import Avatar from "../../live/Avatar.svelte";
  import type { RoomProps } from "../../live/game";
  import Name from "../../live/Name.svelte";
  import { labels, t } from "../../text";
  import Tiles from "../Tiles.svelte";

  const { room, result }: RoomProps & { result: Extract<GameResult, { game: "words" }> } = $props();
  const TABS = ["found", "unique", "missed"] as const;
  const PAGE = 24;
  const MOST_FACES = 4;
  const LINGER_MS = 9000;

  let tab = $state<(typeof TABS)[number]>("found");
  let limit = $state(PAGE);
  let chosen = $state.raw<RaceWord | null>(null);

  // Nobody can tap a television, so it goes through the lists until someone does.
  let touched = $state(false);
  $effect(() => {
    if (!room.big || touched) return;
    const next = TABS[(TABS.indexOf(tab) + 1) % TABS.length] ?? tab;
    const timer = setTimeout(() => (tab = next), LINGER_MS);
    return () => clearTimeout(timer);
  });

  /** Each player's unique words are a group of their own. */
  const groups = $derived.by((): { id?: number; words: RaceWord[] }[] => {
    const { words, scores } = result;
    if (tab === "found") return [{ words: words.filter(({ finders }) => finders.length > 0) }];
    if (tab === "missed") return [{ words: words.filter(({ finders }) => finders.length === 0) }];
    const unique = words.filter(({ finders }) => finders.length === 1);
    return scores.map(({ id }) => ({
      id,
      words: unique.filter(({ finders }) => finders[0] === id),
    }));
  });
  const listed = $derived(groups.flatMap(({ words }) => words));
  const shown = $derived(listed.find(({ word }) => word === chosen?.word) ?? listed[0]);

  const finders = ({ finders }: RaceWord): string =>
    finders.length > 0
      ? t("live-found-by", { names: list(finders.map((id) => room.nameOf(id))) })
      : t("live-list-missed");
</script>

<div class="card stack">
  <div class="study">
    <div class="picture">
      <Tiles grid={result.grid} path={shown?.path} directed aria-label={t("words-board")} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="about" tabindex="0" aria-live="polite">
      {#if shown}
        <h2 lang={result.grid.language ?? "en"}>{shown.word}</h2>
        <p>{t("live-points", { count: shown.points })}</p>
        <p class="soft">{finders(shown)}</p>
      {:else}
        <p class="soft">{t("live-list-empty")}</p>
      {/if}
    </div>
  </div>
  <Segmented
    label={t("live-list")}
    unlabelled
    options={labels(TABS, (name) => t(`live-list-${name}`))}
    value={tab}
    onchange={(to) => ([tab, limit, touched] = [to, PAGE, true])}
  />
  {#each groups.filter(({ words }) => words.length > 0) as { id, words } (id)}
    {#if id}<h3 class="across"><Avatar {room} {id} size="1.5em" /><Name {room} {id} /></h3>{/if}
    <ul>
      {#each words.slice(0, limit) as one (one.word)}
        {const others = $derived(one.finders.length - MOST_FACES)}
        <li>
          <button aria-pressed={one === shown} onclick={() => ([chosen, touched] = [one, true])}>
            <span
              lang={result.grid.language ?? "en"}
              class={{ struck: result.tabletop && one.finders.length > 1 }}
            >
              {one.word}
            </span>
            {#if tab === "found"}
              <span class="faces" role="img" aria-label={finders(one)}>
                {#each one.finders.slice(0, MOST_FACES) as id (id)}
                  <Avatar {room} {id} size="1.25em" />
                {/each}
                {#if others > 0}<small>+{number(others)}</small>{/if}
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  {/each}
  {#if groups.some(({ words }) => words.length > limit)}
    <Button onclick={() => (limit += 4 * PAGE)}>{t("app-show-more")}</Button>
  {/if}
</div>

<style>
  /* Stays in view while the words scroll, where that leaves them room. */
  .study {
    --side: min(42vw, 26vh, 15em);
    top: 0;
    z-index: 1;
    display: flex;
    gap: var(--gap);
    margin-block: calc(var(--gap) / -2);
    padding-block: calc(var(--gap) / 2);
    background: var(--card);
  }
  @media (min-height: 34em) {
    .study {
      position: sticky;
    }
  }
  .picture {
    flex: none;
    width: var(--side);
    height: var(--side);
  }
  .about {
    flex: 1;
    min-width: 0;
    height: var(--side);
    overflow-y: auto;
  }
  h2 {
    color: var(--accent);
    font-size: 1.5em;
  }
  h3 {
    gap: 0.4em;
    font-size: 1em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.65em;
    border: 1px solid var(--line);
    border-radius: 0.8em;
    font-weight: 550;
    overflow-wrap: anywhere;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .struck {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .faces {
    display: flex;
    align-items: center;
    gap: 2px;
  }
</style>

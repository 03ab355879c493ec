<script lang="ts">
  import type { Recorded } from "../../bindings/words";
  import { date, number } from "../../kit/format";
  import { text as words } from "../../text/words";
  import type { ScreenProps } from "../navigation.svelte";

  interface Props extends ScreenProps {
    games: Recorded[];
    ranked?: boolean;
  }
  const { navigation, games, ranked = false }: Props = $props();
  const text = words.history;

  /** A replay takes no place. */
  const places = $derived.by(() => {
    let place = 0;
    return games.map((game) => (game.replay ? null : ++place));
  });
</script>

<ol class="card rows">
  {#each games as game, index (game.id)}
    <li>
      <button class="across" onclick={() => navigation.showRecord(game.id)}>
        {#if ranked}<span class={["rank numeric", { first: places[index] === 1 }]}>
            {places[index] ?? "–"}
          </span>{/if}
        <span class="lines">
          <span class="setup">
            {text.setup(game, navigation.english)}
            {#if game.occasion !== "ordinary"}<small>{text.occasion(game)}</small>{/if}
            {#if game.helped}<small>{text.helped}</small>{/if}
            {#if game.replay}<small>{text.replay}</small>{/if}
          </span>
          <span class="soft">{text.tally(game)} · {date(game.endedAt)}</span>
        </span>
        <strong class="numeric" aria-label={words.points(game.score)}>{number(game.score)}</strong>
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    padding: var(--gap) calc(var(--gap) * 1.25);
    outline-offset: -4px;
  }
  .rank {
    flex: none;
    min-width: 1.9em;
    border-radius: 0.5em;
    color: var(--ink-soft);
    font-size: min(1em, 5vw);
    font-weight: 600;
    line-height: 1.9;
    text-align: center;
  }
  .first {
    background: var(--tile-chosen);
    color: var(--tile-ink);
  }
  .setup {
    font-weight: 560;
  }
  small {
    display: inline-block;
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--accent-soft);
    font-size: 0.78em;
  }
  strong {
    font-size: min(1.5em, 9vw);
  }
  @media (hover: hover) {
    button:hover {
      background: var(--well);
    }
  }
</style>

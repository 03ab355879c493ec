<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Info from "@lucide/svelte/icons/info";
  import Layers from "@lucide/svelte/icons/layers";
  import Play from "@lucide/svelte/icons/play";
  import Settings from "@lucide/svelte/icons/settings";
  import { dailies } from "../daily/api";
  import { keepScroll } from "../kit/bookmark";
  import Button from "../kit/Button.svelte";
  import { shell } from "../kit/command";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { text as dailyText } from "../text/daily-card";
  import { text } from "../text/shell";
  import { games } from "./games";
  import { type ScreenProps } from "./screen";

  const { go }: Pick<ScreenProps, "go"> = $props();
</script>

<main {@attach keepScroll}>
  <Load live from={() => Promise.all([shell("saved_games"), shell("unreadable_games"), dailies()])}>
    {#snippet children([[saved, ...others], unreadable, { tries }])}
      {const last = $derived(games.find((game) => game.name === saved?.game))}
      <div class="box stack">
        <header class="across">
          <div>
            <h1>{text.app}</h1>
            <p class="soft">{text.tagline}</p>
          </div>
          <Button
            icon={Settings}
            label={text.settings.title}
            onclick={() => go({ kind: "settings" })}
          />
        </header>

        {#if saved && last}
          <Link
            primary
            title={text.continue}
            detail={last.describe(saved)}
            end={Play}
            onclick={() =>
              go({ kind: "game", game: last, entryPoint: { kind: "saved", id: saved.id } })}
          />
        {/if}

        <ul>
          {#each games as game (game.name)}
            <li style:--accent="var(--{game.name})">
              <button
                class="card across"
                onclick={() => go({ kind: "game", game, entryPoint: { kind: "menu" } })}
              >
                <span class="game-art" aria-hidden="true"><game.art /></span>
                <span class="name">
                  <strong>{game.title}</strong>
                  <span class="soft">{game.tagline}</span>
                </span>
              </button>
            </li>
          {/each}
        </ul>

        {#each games as game (game.name)}
          {#each game.dailies ?? [] as daily (daily)}
            <Link
              title={dailyText.titles[daily]}
              detail={dailyText.state(daily, tries[daily].state)}
              onclick={() => go({ kind: "game", game, entryPoint: { kind: "daily", daily } })}
            />
          {/each}
        {/each}

        {#if others.length + unreadable.length > 0}
          <Link
            icon={Layers}
            title={text.inProgress.title}
            detail={text.inProgress.detail(others.length + unreadable.length)}
            onclick={() => go({ kind: "saved" })}
          />
        {/if}

        <footer class="spread">
          <Button icon={ChartColumn} onclick={() => go({ kind: "statistics" })}>
            {text.statistics}
          </Button>
          <Button icon={Info} onclick={() => go({ kind: "about" })}>{text.about.title}</Button>
        </footer>
      </div>
    {/snippet}
  </Load>
</main>

<style>
  main {
    display: flex;
    height: 100%;
    overflow-y: auto;
  }
  .box {
    width: 100%;
    max-width: 34rem;
    height: max-content;
    min-height: min(100%, 56rem);
    margin: auto;
    padding: var(--gutter);
  }
  header {
    justify-content: space-between;
    padding-bottom: calc(var(--gap) / 2);
  }
  h1 {
    font-size: 2.1rem;
    letter-spacing: -0.02em;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  li button {
    gap: calc(var(--gap) * 1.4);
    height: 100%;
    padding: var(--gap);
    box-shadow: inset 0 -3px 0 var(--line);
    transition: transform 0.12s;
  }
  li button:active {
    transform: scale(0.985);
  }
  .game-art {
    width: clamp(52px, 12.5vh, 7rem);
    max-width: 28vw;
  }
  .name {
    display: flex;
    flex-direction: column;
    min-width: 0;
    max-width: 100%;
  }
  strong {
    color: var(--accent);
    font-size: 1.35rem;
    line-height: 1.2;
  }
  footer {
    margin-top: auto;
  }
  @media (hover: hover) {
    li button:hover {
      border-color: var(--accent);
      transform: translateY(-2px);
    }
  }
  @media (min-width: 40em) and (orientation: landscape) {
    .box {
      max-width: 58rem;
      min-height: 0;
    }
    ul {
      grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    }
  }
  @media (min-width: 40em) and (min-height: 38em) and (orientation: landscape) {
    h1 {
      font-size: 2.75rem;
    }
    li button {
      flex-direction: column;
      padding: 1.5rem var(--gap) 1.4rem;
      text-align: center;
    }
    .game-art {
      width: min(12rem, 24vh);
    }
  }
</style>

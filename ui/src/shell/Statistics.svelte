<script lang="ts">
  import Figures from "../kit/Figures.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { games } from "./games";
  import { screenOf, type ScreenProps } from "./screen";

  const { go, back }: ScreenProps = $props();
</script>

<Screen title={t("app-statistics")} {back}>
  {#each games as game (game.name)}
    <section class="stack" aria-label={game.title} style:--accent="var(--{game.name})">
      <h2 class="across">
        <span class="game-art" aria-hidden="true"><game.art /></span>{game.title}
      </h2>
      <div class="headlines">
        <Load live from={async () => (await game.headlines()).default()}>
          {#snippet children(figures)}
            {#if figures.length > 0}
              <Figures {figures} big />
            {:else}
              <p class="soft">{t("statistics-none")}</p>
            {/if}
          {/snippet}
        </Load>
      </div>
      {#each game.statistics as { name, title, icon } (name)}
        <Link {icon} {title} onclick={() => go(screenOf(game, name))} />
      {/each}
    </section>
  {/each}
</Screen>

<style>
  section + section {
    margin-top: var(--gap);
  }
  h2 {
    color: var(--accent);
  }
  /* As tall while it loads as after, so that no link moves from under a finger. */
  .headlines {
    display: grid;
    align-items: center;
    min-height: 2.8em;
    padding-inline: 0.25em;
  }
  .headlines > :global(p) {
    padding: 0;
    text-align: left;
  }
</style>

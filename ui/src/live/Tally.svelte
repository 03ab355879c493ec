<!-- Wins and points over all the room's games. -->
<script lang="ts">
  import { t } from "../text";
  import Avatar from "./Avatar.svelte";
  import type { RoomProps } from "./game";
  import Name from "./Name.svelte";

  const { room }: RoomProps = $props();
  const id = $props.id();

  const rows = $derived(
    room.people
      .filter(({ tally }) => tally.games > 0)
      .sort((a, b) => b.tally.wins - a.tally.wins || b.tally.points - a.tally.points),
  );
</script>

<!-- After one game it would only repeat the result. -->
{#if rows.some(({ tally }) => tally.games > 1)}
  <div class="card stack">
    <h2 {id}>{t("live-tally")}</h2>
    <ol class="stack" aria-labelledby={id}>
      {#each rows as { id, tally } (id)}
        <li class="across">
          <Avatar {room} {id} size="1.6em" />
          <Name {room} {id} />
          <p class="numeric">
            <span class="soft">{t("live-points", { count: tally.points })}</span>
            <b>{t("live-tally-wins", { count: tally.wins })}</b>
          </p>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  ol {
    gap: 0.4em;
  }
  p {
    display: flex;
    flex: 1 0 50%;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: flex-end;
    column-gap: 0.7em;
  }
</style>

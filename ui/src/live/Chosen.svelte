<!-- The game that the host has chosen, as everyone else sees it. -->
<script lang="ts">
  import type { RoomProps } from "./game";
  import { cardOf } from "./games";

  const { room, about }: RoomProps & { about: string } = $props();
  const card = $derived(cardOf(room.settings.game));
</script>

<div class="across">
  <span class="game-art" aria-hidden="true"><card.art /></span>
  <div class="lines" aria-live="polite">
    <h2>{card.title}</h2>
    <p class="soft">{about}</p>
  </div>
</div>

<style>
  .game-art {
    width: min(4.5em, 20vmin);
  }
  h2 {
    color: var(--accent);
    font-size: 1.3em;
  }
</style>

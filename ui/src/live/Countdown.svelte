<!-- The seconds before a game, the same on every device. -->
<script lang="ts">
  import { number } from "../kit/format";
  import { announce } from "../kit/messages.svelte";
  import { vibrate } from "../kit/platform";
  import { t } from "../text";
  import Avatar from "./Avatar.svelte";
  import { secondsOf } from "../kit/clock.svelte";
  import type { RoomProps } from "./game";
  import { cardOf } from "./games";
  import { sounds } from "./sounds";

  const { room }: RoomProps = $props();
  const MOST_FACES = 20;

  const left = secondsOf(() => -room.elapsedMs());
  // The board may be a moment late.
  const seconds = $derived(Math.max(1, left.current));

  $effect(() => {
    announce(number(seconds));
    sounds.count();
    vibrate("tick");
  });
  $effect(() => () => void (room.phase.kind === "countdown" || sounds.go()));
</script>

<main class="stack play-text">
  <p class="soft">{cardOf(room.game).title}</p>
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{t("live-get-ready")}</h1>
  <div class="tray" role="timer">
    {#key seconds}<b class="numeric">{number(seconds)}</b>{/key}
  </div>
  <div class="faces">
    {#each room.players.slice(0, MOST_FACES) as { id } (id)}<Avatar {room} {id} />{/each}
  </div>
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: var(--gutter);
    text-align: center;
  }
  .soft {
    font-size: 1.2em;
  }
  h1 {
    font-size: 2em;
  }
  .tray {
    margin-block: 2vmin;
    padding: 0.1em;
    border-radius: 0.36em;
    background: var(--tray);
    font-size: 24vmin;
  }
  b {
    display: grid;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    padding-bottom: 0.1em;
    border-radius: 0.28em;
    background: var(--tile-chosen);
    color: var(--tile-ink);
    line-height: 1;
    box-shadow: inset 0 -0.1em 0 var(--tile-chosen-edge);
    animation: roll 0.35s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .faces {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }
  @keyframes roll {
    from {
      opacity: 0;
      transform: scale(0.5) rotate(-25deg);
    }
  }
</style>

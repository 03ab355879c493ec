<!-- A room that has welcomed the player: whichever of its screens the moment calls for. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { keepAwake } from "../kit/awake.svelte";
  import { ordinal } from "../kit/format";
  import Load from "../kit/Load.svelte";
  import { announce, messages, report } from "../kit/messages.svelte";
  import { showing } from "../kit/showing.svelte";
  import { t } from "../text";
  import Countdown from "./Countdown.svelte";
  import type { GameName, LiveGame, RoomProps } from "./game";
  import { loadGame } from "./games";
  import Invitation from "./Invitation.svelte";
  import Lobby from "./Lobby.svelte";
  import Overlay from "./Overlay.svelte";
  import { furnish, getReady, keepRecords } from "./errands.svelte";
  import { gameOf } from "./room.svelte";
  import { sounds } from "./sounds";

  const { room }: RoomProps = $props();

  const kind = $derived(room.phase.kind);
  const name = $derived(room.game);
  const number = $derived(gameOf(room.phase));
  // A player at a big screen gets the whole of it back for their race.
  const big = $derived(room.big && !(kind === "race" && room.racing));

  // Ahead of the countdown, so that no race waits for its code.
  let loaded = $state.raw<Partial<Record<GameName, LiveGame>>>({});
  async function load(name: GameName): Promise<LiveGame> {
    const game = untrack(() => loaded[name]) ?? (await loadGame(name));
    loaded = { ...untrack(() => loaded), [name]: game };
    return game;
  }
  $effect(
    () =>
      void load(name)
        .then((game) => furnish(room, game))
        .catch(report),
  );

  untrack(() => {
    keepRecords(room);
    getReady(room);
  });
  keepAwake(
    () => room.big || kind !== "lobby",
    () => [room.phase, room.standings, room.frame, room.members],
  );

  $effect(() => {
    const { dataset } = document.documentElement;
    const before = { game: dataset.game ?? "", big: "false" };
    Object.assign(dataset, { game: name, big: String(big) });
    return () => Object.assign(dataset, before);
  });

  $effect(() => {
    showing.isLive = kind !== "lobby" && kind !== "result";
    return () => (showing.isLive = false);
  });

  $effect(() => {
    // A question about one phase has no sense in the next.
    const question = untrack(() => messages.question);
    if (kind !== "lobby" && !question?.lasting) question?.settle(null);
    if (kind === "result" && name !== "ice") sounds.result();
  });

  const place = $derived(
    room.standings.find(({ id, score }) => id === room.you && score > 0)?.place,
  );
  $effect(() => {
    if (!place || kind !== "race") return;
    // After what the move itself had to say, and only once the place has held.
    const timer = setTimeout(() => announce(t("live-place-now", { place: ordinal(place) })), 2500);
    return () => clearTimeout(timer);
  });
</script>

<div class={["room", kind, { big }]}>
  <div class="stage">
    {#if kind === "lobby"}
      <Lobby {room} game={loaded[name] ?? null} />
    {:else if kind === "countdown"}
      <Countdown {room} />
    {:else}
      {#key number}
        <Load from={() => load(name)}>
          {#snippet children(game)}<game.Game {room} />{/snippet}
        </Load>
      {/key}
    {/if}
  </div>
  {#if big && room.visit}
    <aside aria-label={t("live-invite")}><Invitation visit={room.visit} upright /></aside>
  {/if}
</div>
<Overlay {room} />

<style>
  /* To be read from the back of a room. */
  :global(:root[data-big="true"]) {
    font-size: max(100%, min(2.5vh, 1.4vw));
  }
  .room {
    display: flex;
    height: 100%;
  }
  .stage {
    flex: 1;
    min-width: 0;
  }
  aside {
    display: none;
  }
  @media (min-aspect-ratio: 6/5) {
    aside {
      display: grid;
      flex: none;
      align-content: center;
      width: 17vw;
      padding: var(--gap);
      border-left: 1px solid var(--line);
      background: var(--card);
    }
    .lobby aside {
      width: min(42vw, 68vh);
      padding: 3vmin 4vmin;
      font-size: 1.3em;
    }
  }
</style>

<!-- How a race ended. -->
<script lang="ts" generics="Score extends { id: number; place: number; score: number }">
  import ScanSearch from "@lucide/svelte/icons/scan-search";
  import type { Snippet } from "svelte";
  import Button from "../kit/Button.svelte";
  import { number } from "../kit/format";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import Avatar from "./Avatar.svelte";
  import type { RoomProps } from "./game";
  import { getLeave } from "./leaving";
  import Name from "./Name.svelte";
  import Podium from "./Podium.svelte";
  import Reactions from "./Reactions.svelte";
  import RoomMenu from "./RoomMenu.svelte";
  import StartButton from "./StartButton.svelte";
  import Tally from "./Tally.svelte";

  interface Props extends RoomProps {
    /** Everyone, in order. */
    scores: Score[];
    /** A line about how one of them played. */
    about: (score: Score) => string;
    /** Opens the player's own game, by its id in their records. */
    review: (id: string) => void;
    /** The game's own account of the board. */
    children: Snippet;
  }
  const { room, scores, about, review, children }: Props = $props();
  const leave = getLeave();

  const title = $derived.by(() => {
    const [winner, other] = scores.filter(({ place }) => place === 1);
    if (!winner || other) return t("live-tie");
    const isYou = winner.id === room.you && !room.big;
    return isYou ? t("live-you-win") : t("live-wins", { name: room.nameOf(winner.id) });
  });
</script>

<Screen {title} back={leave} wide>
  {#snippet actions()}
    {#if room.visit}<RoomMenu {room} backs={false} />{/if}
  {/snippet}

  <div class="result">
    <div class="stack">
      <Podium {room} {scores} />
      <Reactions {room} />
      <ol class="card rows" aria-label={t("live-standings")}>
        {#each scores as row (row.id)}
          {const { id, place, score } = $derived(row)}
          <li class={["across", { you: id === room.you }]}>
            <span class="place numeric">{number(place)}</span>
            <Avatar {room} {id} size="min(2em, 10vw)" />
            <span class="lines"><Name {room} {id} /><span class="soft">{about(row)}</span></span>
            <b class="numeric">{number(score)}</b>
          </li>
        {/each}
      </ol>
      {#if room.kept && room.racing && !room.big}
        <Button icon={ScanSearch} onclick={() => room.kept && review(room.kept)}>
          {t("live-review")}
        </Button>
      {/if}
      <Tally {room} />
    </div>
    {@render children()}
  </div>

  {#snippet footer()}<StartButton {room} />{/snippet}
</Screen>

<style>
  .result {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21em), 1fr));
    align-items: start;
    gap: var(--gap) var(--gutter);
  }
  li {
    padding: 0.5em var(--gap);
    line-height: 1.2;
  }
  .you {
    background: var(--accent-soft);
  }
  .place {
    flex: none;
    min-width: 1em;
    text-align: center;
  }
  b {
    flex: none;
    font-size: min(1.3em, 7vw);
  }
</style>

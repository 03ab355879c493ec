<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import Button from "../../kit/Button.svelte";
  import { notify } from "../../kit/messages.svelte";
  import type { RoomProps } from "../../live/game";
  import Reactions from "../../live/Reactions.svelte";
  import RoomMenu from "../../live/RoomMenu.svelte";
  import StartButton from "../../live/StartButton.svelte";
  import Tally from "../../live/Tally.svelte";
  import { t } from "../../text";
  import type { GameFrame } from "../api";
  import About from "../play/About.svelte";
  import Outcome from "../play/Outcome.svelte";
  import Table from "../play/Table.svelte";
  import { nameOf } from "../telling/names";
  import { SharedGame } from "./shared-game.svelte";
  import Holder from "./Holder.svelte";
  import Seat from "./Seat.svelte";

  interface Props extends RoomProps {
    frame: GameFrame;
    review: (id: string) => void;
  }
  const { room, frame, review }: Props = $props();

  const game = untrack(() => new SharedGame(frame, room));
  game.attach();
  const { view, seats } = $derived(game);
  const holds = $derived(seats.some(({ holder }) => holder === room.you));

  let stoodIn: boolean[] | undefined;
  $effect(() => {
    const now = seats.map(({ standIn }) => standIn);
    const who = now.findIndex((is, index) => is && stoodIn && !stoodIn[index]);
    stoodIn = now;
    if (who >= 0) untrack(() => notify(t("live-stand-in", { character: nameOf(view.scene, who) })));
  });
</script>

<Table {game} watching={!holds}>
  {#snippet buttons()}
    {#if holds && !game.session.ended}
      {const undo = $derived(game.offer("undo"))}
      <Button
        icon={Undo}
        label={t("ice-act-undo")}
        data-repeats
        aria-disabled={!undo || undo.refusal !== null}
        onclick={() => game.take(undo)}
      />
    {/if}
    <RoomMenu {room}>
      <ol
        class="columns"
        style:--column="10em"
        aria-label={t("ice-team-of", { size: seats.length })}
      >
        {#each view.scene.team as { id: who, role } (who)}
          <Seat {who} {role}>
            {#if seats[who]?.standIn && room.hosting && !game.session.ended}
              <Holder
                {room}
                character={nameOf(view.scene, who)}
                value={null}
                onchange={(holder) => holder && room.send({ kind: "reseat", who, holder })}
              />
            {:else}
              <bdi>{game.players[who] ?? t("ice-control-computer")}</bdi>
            {/if}
          </Seat>
        {/each}
      </ol>
    </RoomMenu>
  {/snippet}

  {#snippet ending()}
    <Outcome {view}>
      {#if game.selected}<About {view} subject={game.selected} />{/if}
      {#snippet more()}
        <Tally {room} />
        <Reactions {room} />
      {/snippet}
      {#snippet ways()}
        {#if room.kept && holds && view.begun}
          <Button onclick={() => room.kept && review(room.kept)}>{t("ice-replay")}</Button>
        {/if}
        {#if room.phase.kind === "result"}<StartButton {room} />{/if}
      {/snippet}
    </Outcome>
  {/snippet}
</Table>

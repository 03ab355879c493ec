<!-- Between games: the way in, who is here, and what will be played. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Tv from "@lucide/svelte/icons/tv";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import Button from "../kit/Button.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import type { LiveGame, RoomProps } from "./game";
  import GamePicker from "./GamePicker.svelte";
  import Invitation from "./Invitation.svelte";
  import Invite from "./Invite.svelte";
  import JustWatch from "./JustWatch.svelte";
  import { getLeave } from "./leaving";
  import Lock from "./Lock.svelte";
  import People from "./People.svelte";
  import Reactions from "./Reactions.svelte";
  import { sounds } from "./sounds";
  import StartButton from "./StartButton.svelte";

  /** `game` is null while its code loads. */
  const { room, game }: RoomProps & { game: LiveGame | null } = $props();
  const { visit } = $derived(room);
  const leave = getLeave();

  let inviting = $state(false);

  let seen = Infinity;
  $effect(() => {
    if (room.people.length > seen) sounds.joined();
    seen = room.people.length;
  });
</script>

<Screen title={visit ? t("live-room", { code: visit.room }) : t("friends-race")} back={leave} wide>
  {#snippet actions()}
    {#if visit && visit.role !== "screen"}
      <Button
        icon={Tv}
        label={t("live-big-screen")}
        aria-pressed={room.big}
        onclick={() => (room.big = !room.big)}
      />
    {/if}
  {/snippet}

  <div class={["lobby", { big: room.big }]}>
    <div class="stack">
      {#if visit && !room.big}
        <div class="card">
          <Invitation {visit}>
            <Button icon={UserPlus} onclick={() => (inviting = true)}>{t("live-invite")}</Button>
          </Invitation>
        </div>
      {/if}
      <div class="card stack">
        {#if visit}<h2>{t("live-people", { count: room.people.length })}</h2>{/if}
        <People {room} />
        {#if room.choosing && room.settings.game === "words"}
          <div class="stack computers" role="group" aria-labelledby="add-computer">
            <strong id="add-computer">{t("live-add-computer")}</strong>
            <div class="spread">
              {#each ["easy", "medium", "hard"] as const as strength (strength)}
                <Button icon={Plus} onclick={() => room.send({ kind: "addComputer", strength })}>
                  {t(`live-strength-${strength}`)}
                </Button>
              {/each}
            </div>
          </div>
        {/if}
      </div>
    </div>

    <div class="stack game">
      <div class="card stack">
        {#if visit && room.choosing}<GamePicker {room} />{/if}
        {#if game}<game.Setup {room} />{:else}<p class="soft">{t("app-loading")}</p>{/if}
      </div>
    </div>

    {#if visit && !room.big}
      <div class="stack">
        <Reactions {room} />
        <div class="card stack">
          <Lock {room} />
          <JustWatch {room} />
        </div>
      </div>
    {/if}
  </div>

  {#snippet footer()}<StartButton {room} />{/snippet}
</Screen>

{#if inviting && visit}<Invite {visit} close={() => (inviting = false)} />{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gap);
  }
  @media (min-width: 44em) {
    .lobby:not(.big) {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .lobby:not(.big) .game {
      grid-area: 1 / 2 / 3;
    }
  }
  .big .game {
    order: -1;
  }
  .computers {
    gap: 0.35em;
  }
  .computers strong {
    font-weight: 600;
  }
  .computers .spread {
    gap: 0.35em;
  }
  .computers :global(button) {
    gap: 0.15em;
    padding-inline: 0.4em;
  }
</style>

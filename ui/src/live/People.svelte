<!-- Who is in the room, with the host's say over that. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Tv from "@lucide/svelte/icons/tv";
  import X from "@lucide/svelte/icons/x";
  import type { Member } from "../bindings/live";
  import Button from "../kit/Button.svelte";
  import { facts, number } from "../kit/format";
  import { confirm } from "../kit/messages.svelte";
  import { t } from "../text";
  import Avatar from "./Avatar.svelte";
  import type { RoomProps } from "./game";
  import Name from "./Name.svelte";

  const { room }: RoomProps = $props();

  const managing = $derived(room.choosing);
  const shown = $derived(managing ? room.members : room.people);

  function notes({ id, role, present, ready, computer }: Member): string {
    if (!room.visit || computer) return "";
    return facts(
      id === room.you && !room.big && t("live-you"),
      id === room.lobby.host && t("live-is-host"),
      role === "watcher" && t("live-is-watching"),
      present ? role === "player" && !ready && t("live-is-loading") : t("live-is-away"),
    );
  }

  const nameOf = ({ id, role }: Member): string =>
    role === "screen" ? t("live-big-screen") : room.nameOf(id);

  async function remove(member: Member): Promise<void> {
    const title = t("live-remove", { name: nameOf(member) });
    if (member.computer || (await confirm({ title, body: t("live-remove-body"), action: title }))) {
      room.send({ kind: "remove", member: member.id });
    }
  }
</script>

<ul
  class={["columns", { few: shown.length <= 4 }]}
  aria-label={t("live-people", { count: room.people.length })}
>
  {#each shown as member (member.id)}
    {const { id, role, tally } = $derived(member)}
    <li class="across">
      <span class={["face", { away: !member.present && !member.computer }]}>
        {#if role === "screen"}<Tv size="1.4em" />{:else}<Avatar {room} {id} />{/if}
      </span>
      <span class="lines">
        {#if role === "screen"}{nameOf(member)}{:else}<Name {room} {id} />{/if}
        <span class="soft">{notes(member)}</span>
      </span>
      {#if tally.wins > 0}
        <b class="wins" role="img" aria-label={t("live-tally-wins", { count: tally.wins })}>
          <Trophy size="1em" />{number(tally.wins)}
        </b>
      {/if}
      {#if managing && id !== room.you}
        <Button
          kind="quiet"
          icon={X}
          label={t("live-remove", { name: nameOf(member) })}
          onclick={() => remove(member)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --column: 9.5em;
    gap: 0.2em var(--gap);
  }
  /* With room for whole names. */
  .few {
    --column: 13em;
  }
  li {
    gap: min(0.6em, var(--gap));
    min-height: var(--touch);
    animation: arrive 0.35s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .face {
    display: flex;
    justify-content: center;
    width: 2em;
    font-size: min(1.1em, 5.5vw);
  }
  .away {
    opacity: 0.4;
  }
  .lines {
    line-height: 1.15;
  }
  .wins {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--accent);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.8);
    }
  }
</style>

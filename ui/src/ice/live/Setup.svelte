<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Seat as Place } from "../../bindings/live";
  import Button from "../../kit/Button.svelte";
  import { facts } from "../../kit/format";
  import Segmented from "../../kit/Segmented.svelte";
  import Chosen from "../../live/Chosen.svelte";
  import type { RoomProps } from "../../live/game";
  import { labels, t } from "../../text";
  import { givenName } from "../telling/names";
  import Holder from "./Holder.svelte";
  import Seat from "./Seat.svelte";
  import { FEWEST, MOST, roleAt } from "./seats";

  const { room }: RoomProps = $props();
  const { settings } = $derived(room);
  const seats = $derived(settings.game === "ice" ? settings.seats : []);

  function seat(seats: Place[]): void {
    const fits = seats.length >= FEWEST && seats.length <= MOST;
    if (settings.game === "ice" && fits) room.configure({ ...settings, seats });
  }

  function change(who: number, changes: Partial<Place>): void {
    seat(seats.map((place, index) => (index === who ? { ...place, ...changes } : place)));
  }
</script>

{#if settings.game === "ice"}
  {const { difficulty } = $derived(settings)}
  {const team = $derived(t("ice-team-of", { size: seats.length }))}
  {#if room.choosing}
    <Segmented
      label={t("ice-difficulty")}
      detail={t(`ice-about-${difficulty}`)}
      options={labels(["easy", "normal", "hard"], (name) => t(`ice-difficulty-${name}`))}
      value={difficulty}
      onchange={(difficulty) => room.configure({ ...settings, difficulty })}
    />
    <div class="across">
      <h2 class="lines" aria-live="polite">{team}</h2>
      <Button
        icon={Minus}
        label={t("ice-remove")}
        data-repeats
        aria-disabled={seats.length === FEWEST}
        onclick={() => seat(seats.slice(0, -1))}
      />
      <Button
        icon={Plus}
        label={t("ice-add")}
        data-repeats
        aria-disabled={seats.length === MOST}
        onclick={() => seat([...seats, { role: roleAt(seats.length), holder: null }])}
      />
    </div>
  {:else}
    <Chosen {room} about={facts(t(`ice-difficulty-${difficulty}`), team)} />
  {/if}
  <ol class={room.choosing ? "stack" : "columns"} style:--column="11em" aria-label={team}>
    {#each seats as { role, holder }, who (who)}
      <Seat {who} {role}>
        {#if room.choosing}
          <Holder
            {room}
            character={givenName(who, role)}
            value={holder}
            onchange={(holder) => change(who, { holder })}
          />
          <Segmented
            unlabelled
            label={t("ice-role-of", { number: who + 1 })}
            options={labels(["inuit", "explorer"], (name) => t(`ice-role-${name}`))}
            value={role}
            onchange={(role) => change(who, { role })}
          />
        {:else}
          <p class="lines">
            <bdi><b>{holder ? room.nameOf(holder) : t("ice-control-computer")}</b></bdi>
            <span class="soft">{t(`ice-role-${role}`)}</span>
          </p>
        {/if}
      </Seat>
    {/each}
  </ol>
  {#if seats.every(({ role }) => role === "explorer")}
    <p class="warning">{t("ice-no-inuit")}</p>
  {/if}
{/if}

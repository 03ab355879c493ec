<!-- The streak, month by month. A past day opens its games. -->
<script lang="ts" module>
  import { stateOn } from "../daily/wording";
  import type { Bookmark } from "../kit/bookmark";

  /** The month on show, for coming back from one of its games. */
  const months = new WeakMap<Bookmark, string>();
</script>

<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Dailies, Month } from "../bindings/daily";
  import { call, dailies } from "../daily/api";
  import { dayName, format, monthOf } from "../daily/dates";
  import { icons } from "../daily/icons";
  import MonthGrid from "../daily/MonthGrid.svelte";
  import Streaks from "../daily/Streaks.svelte";
  import { bookmark } from "../kit/bookmark";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import { offered } from "./games";
  import type { ScreenProps } from "./screen";

  const { go, back }: ScreenProps = $props();

  const mark = bookmark();
  let turnedTo = $state(months.get(mark));
  let opened = $state<{ day: string; today: string }>();

  async function load(day?: string): Promise<{ now: Dailies; first: string; month: Month }> {
    const now = await dailies();
    const first = monthOf(day ?? now.today);
    return { now, first, month: await call("daily_month", { day: first }) };
  }

  function turn(first: string, by: number): void {
    months.set(mark, (turnedTo = monthOf(first, by)));
  }
</script>

<Screen title={t("daily-calendar")} {back}>
  <Load live from={() => load(turnedTo)}>
    {#snippet children({ now, first, month })}
      <div class="calendar">
        <div class="streaks"><Streaks {now} /></div>
        <div class="across turner">
          <Button
            icon={ChevronLeft}
            label={t("daily-earlier")}
            disabled={!month.earlier}
            data-repeats
            onclick={() => turn(first, -1)}
          />
          <h2 aria-live="polite">{format(first, { month: "long", year: "numeric" })}</h2>
          <Button
            icon={ChevronRight}
            label={t("daily-later")}
            disabled={first >= monthOf(now.today)}
            data-repeats
            onclick={() => turn(first, 1)}
          />
        </div>
        <div class="month">
          <MonthGrid
            {first}
            today={now.today}
            tries={month.tries}
            open={(day) => (opened = { day, today: now.today })}
          />
        </div>
        <p class="soft note">{t("daily-calendar-note")}</p>
      </div>
    {/snippet}
  </Load>
</Screen>

{#if opened}
  {const { day, today } = $derived(opened)}
  <Dialog title={dayName(day, today)} close={() => (opened = undefined)}>
    <Load from={() => dailies(day)}>
      {#snippet children({ tries })}
        <div class="stack">
          {#each offered as { game, daily } (daily)}
            <div style:--accent="var(--{game.name})">
              <Link
                icon={icons[daily]}
                title={t(`daily-name-${daily}`)}
                detail={stateOn(daily, tries[daily].state, day < today)}
                onclick={() =>
                  go({
                    kind: "game",
                    game,
                    entryPoint: { kind: "daily", daily, day: day < today ? day : undefined },
                  })}
              />
            </div>
          {/each}
        </div>
      {/snippet}
    </Load>
    <Button onclick={() => (opened = undefined)}>{t("app-close")}</Button>
  </Dialog>
{/if}

<style>
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .turner h2 {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
  /* Seven days of 44 px are wider than the smallest phone's margins allow. */
  .month {
    margin-inline: min(0px, (100% - 308px) / 2);
  }
  @media (min-width: 40em) and (max-height: 34em) {
    .calendar {
      grid-template:
        "turner month" auto
        "streaks month" auto
        "note month" 1fr / minmax(0, 1fr) 330px;
      column-gap: calc(var(--gap) * 2);
    }
    .turner {
      grid-area: turner;
    }
    .streaks {
      grid-area: streaks;
    }
    .month {
      grid-area: month;
    }
    .note {
      grid-area: note;
    }
  }
</style>

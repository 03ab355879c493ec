<!-- A month's days. One that was played on time is a gold tile; one played late is outlined. -->
<script lang="ts">
  import type { Try } from "../bindings/daily";
  import { format, monthOf, weeksOf } from "./dates";
  import { dayInCalendar } from "./wording";

  interface Props {
    first: string;
    today: string;
    tries: Try[];
    open: (day: string) => void;
  }
  const { first, today, tries, open }: Props = $props();

  const weeks = $derived(weeksOf(first));
</script>

<table class="numeric" aria-label={format(first, { month: "long", year: "numeric" })}>
  <thead>
    <tr>
      {#each weeks[0] ?? [] as day (day)}
        <th scope="col" class="soft" abbr={format(day, { weekday: "long" })}>
          {format(day, { weekday: "narrow" })}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each weeks as week (week[0])}
      <tr>
        {#each week as day (day)}
          {const played = $derived(tries.filter(({ date }) => date === day))}
          {const kept = $derived(played.some(({ late }) => !late))}
          <td>
            {#if monthOf(day) === first}
              <button
                aria-label={dayInCalendar(day, played)}
                aria-current={day === today ? "date" : undefined}
                disabled={day > today}
                onclick={() => open(day)}
              >
                <span class={["face", { kept, late: played.length > 0 && !kept }]}>
                  {format(day, { day: "numeric" })}
                  <span class="pips">
                    {#each played as { kind, late } (kind)}<span class={{ late }}></span>{/each}
                  </span>
                </span>
              </button>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: min(1.05em, max(20px, 5vmin));
  }
  th,
  td {
    padding: 0;
  }
  th {
    font-weight: 500;
  }
  button {
    display: flex;
    width: 100%;
    height: clamp(44px, min(8.5vh, 13.5vw), 4.2rem);
    padding: clamp(2px, 0.5vmin, 4px);
    border-radius: 0.8em;
    outline-offset: -2px;
  }
  .face {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    align-self: stretch;
    justify-content: center;
    gap: 0.1em;
    border: 1px solid var(--line);
    border-radius: 0.65em;
    background: var(--card);
    font-weight: 550;
    line-height: 1;
    transition: transform 0.08s;
  }
  button:active:enabled .face {
    transform: scale(0.94);
  }
  button:disabled .face {
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
    font-weight: 400;
  }
  .face.kept {
    border-color: transparent;
    background: var(--tile-chosen);
    box-shadow: inset 0 -2px 0 var(--tile-chosen-edge);
    color: var(--tile-ink);
    font-weight: 700;
  }
  .face.late {
    border: 2px dashed var(--line-strong);
  }
  [aria-current] .face {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .pips {
    display: flex;
    gap: 2px;
    height: 6px;
  }
  .pips span {
    width: 6px;
    border: 1px solid;
    border-radius: 50%;
    background: currentColor;
  }
  .pips .late {
    background: none;
  }
  @media (hover: hover) {
    button:hover:enabled .face {
      border-color: var(--accent);
    }
  }
</style>

<!-- Rows of a board, with a break wherever ranks are skipped. -->
<script lang="ts">
  import type { LeaderboardId, Row } from "../bindings/online";
  import { number } from "../kit/format";
  import { t } from "../text";
  import { rescueOf } from "./boards";

  const { board, rows }: { board: LeaderboardId; rows: Row[] } = $props();

  const headings = $derived(
    rescueOf(board, 0)
      ? [t("online-column-rounds"), t("online-column-lives")]
      : [t("online-column-score")],
  );

  function figures(score: number): number[] {
    const rescue = rescueOf(board, score);
    return rescue ? [rescue.rounds, rescue.lives] : [score];
  }
</script>

<table class="numeric" aria-label={t("online-title")}>
  <thead>
    <tr class="soft">
      <th scope="col">{t("online-column-rank")}</th>
      <th scope="col">{t("online-column-name")}</th>
      {#each headings as heading (heading)}<th scope="col" class="figure">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { rank, name, score, you }, index (rank)}
      <tr class={{ you, apart: rank > (rows[index - 1]?.rank ?? 0) + 1 }}>
        <td><span class={{ podium: rank <= 3 }}>{number(rank)}</span></td>
        <td class="name">
          <bdi class={{ soft: !name }}>{name || t("online-anonymous")}</bdi>
          {#if you}<small>{t("online-you")}</small>{/if}
        </td>
        {#each figures(score) as figure, at (at)}<td class="figure">{number(figure)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: min(1em, 6.5vw);
  }
  th,
  td {
    padding: 0.4em min(0.5em, 1.5vw);
    text-align: start;
    white-space: nowrap;
  }
  th {
    font-weight: 500;
  }
  th:first-child,
  td:first-child {
    border-radius: 0.7em 0 0 0.7em;
    text-align: center;
  }
  th:last-child,
  td:last-child {
    border-radius: 0 0.7em 0.7em 0;
  }
  .figure {
    text-align: end;
  }
  td.figure {
    font-weight: 600;
  }
  /* A name is a stranger's text, and stays in its cell however wide or tall it is. */
  .name {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .podium {
    display: inline-block;
    width: 1.6em;
    border-radius: 0.5em;
    background: var(--tile-chosen);
    color: var(--tile-ink);
    box-shadow: inset 0 -2px 0 var(--tile-chosen-edge);
    font-weight: 650;
    line-height: 1.6;
  }
  .you td {
    background: var(--accent-soft);
    font-weight: 650;
  }
  .apart td {
    border-top: 2px dotted var(--line-strong);
    border-radius: 0;
  }
  small {
    display: inline-block;
    padding: 0 0.5em;
    border-radius: 0.6em;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>

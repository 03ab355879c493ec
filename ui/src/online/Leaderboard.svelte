<!-- The top of a board, and the player's place on it. Showing it contacts the server. -->
<script lang="ts">
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { LeaderboardId, CommandError, Row, Standings } from "../bindings/online";
  import Button from "../kit/Button.svelte";
  import { ordinal } from "../kit/format";
  import Segmented from "../kit/Segmented.svelte";
  import { t } from "../text";
  import Action from "./Action.svelte";
  import AddServer from "./AddServer.svelte";
  import { call, describe, errorOf } from "./api";
  import Notice from "./Notice.svelte";
  import { answers, sendWaiting } from "./news.svelte";
  import Ranking from "./Ranking.svelte";
  import { describeBest, describeError } from "./wording";

  interface Props {
    /** "blocks", which offers this week too, or a day as in "daily-2026-12-25". */
    board: LeaderboardId;
    /** Told the player's best score on `board`: `-Infinity` if they have none. */
    holds?: (best: number) => void;
  }
  const { board, holds }: Props = $props();

  interface Loaded {
    top: Standings;
    around: Standings | null;
    /** How many of the top rows are on show. */
    shown: number;
    error?: string;
  }

  const periods = [
    { value: false, label: t("online-all-time") },
    { value: true, label: t("online-this-week") },
  ];
  let weekly = $state(false);
  let attempt = $state({});
  let loaded = $state.raw<Loaded | null>(null);
  let error = $state.raw<CommandError | null>(null);

  $effect(() => {
    void [attempt, answers.count];
    const asked = weekly ? "blocks-week" : board;
    let current = true;
    loaded = error = null;
    Promise.all([
      call("online_page", { board: asked, offset: 0 }),
      call("online_around", { board: asked }),
    ]).then(
      ([top, around]) => {
        if (current) loaded = { top, around, shown: 10 };
        if (current && asked === board) {
          holds?.(around?.rows.find((row) => row.you)?.score ?? -Infinity);
        }
        // The server is there, so this is a good time.
        sendWaiting();
      },
      (caught: unknown) => current && (error = errorOf(caught)),
    );
    return () => (current = false);
  });

  async function showMore(before: Loaded): Promise<void> {
    const { top, around, shown } = before;
    let after: Loaded;
    try {
      const next = await call("online_page", { board: top.board, offset: shown });
      const rows = [...top.rows.slice(0, shown), ...next.rows];
      after = { top: { ...next, rows }, around, shown: rows.length };
    } catch (caught) {
      after = { ...before, error: describe(caught) };
    }
    if (loaded === before) loaded = after;
  }

  function rowsOf({ top, around, shown }: Loaded): Row[] {
    // The parts were read at different times, and may overlap.
    let last = 0;
    return [...top.rows.slice(0, shown), ...(around?.rows ?? [])].filter(
      ({ rank }) => rank > last && (last = rank),
    );
  }
</script>

<div class="stack">
  {#if board === "blocks" && error?.kind !== "noServer"}
    <Segmented
      label={t("online-period")}
      unlabelled
      options={periods}
      value={weekly}
      onchange={(to) => (weekly = to)}
    />
  {/if}
  {#if error?.kind === "noServer"}
    <AddServer added={() => (attempt = {})} />
  {:else if error}
    <Notice icon={CloudOff} title={t("online-failed")} detail={describeError(error)} />
    <!-- Outside the notice, so that it stays in view when the notice is scrolled out. -->
    <Action onclick={() => (attempt = {})}>{t("app-try-again")}</Action>
  {:else if !loaded}
    <p class="soft loading">{t("app-loading")}</p>
  {:else if loaded.top.rows.length === 0}
    <Notice icon={Trophy} title={t("online-empty")} detail={t("online-empty-detail")} />
  {:else}
    {const own = $derived(loaded.around?.rows.find((row) => row.you))}
    {const rows = $derived(rowsOf(loaded))}
    {#if own && loaded.around}
      <p class="place" role="status">
        <strong>
          {t("online-place", { place: ordinal(own.rank), total: loaded.around.total })}
        </strong>
        {describeBest(board, own.score)}
      </p>
    {/if}
    <Ranking {board} {rows} />
    {#if loaded.error}<p role="alert">{loaded.error}</p>{/if}
    {#if rows.length < loaded.top.total}
      <Button onclick={() => loaded && showMore(loaded)}>{t("app-show-more")}</Button>
    {/if}
  {/if}
</div>

<style>
  .loading {
    padding: 3rem 0;
    text-align: center;
  }
  .place {
    padding: 0.6em var(--gap);
    border-radius: var(--radius);
    background: var(--tile-chosen);
    color: var(--tile-ink);
    text-align: center;
  }
  strong {
    display: block;
    font-size: 1.25em;
  }
</style>

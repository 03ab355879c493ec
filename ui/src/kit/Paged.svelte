<!-- A long list, fetched a page at a time. It starts again when anything `from` reads changes. -->
<script lang="ts" generics="Row">
  import type { Snippet } from "svelte";
  import type { Page, PageRequest } from "../bindings/shared";
  import { t } from "../text";
  import { onAppEvent } from "./app-events.svelte";
  import { bookmark } from "./bookmark";
  import Button from "./Button.svelte";
  import Load from "./Load.svelte";
  import { report } from "./messages.svelte";

  interface Props {
    from: (page: PageRequest) => Promise<Page<Row>>;
    children: Snippet<[Row[]]>;
    empty: Snippet;
  }
  const { from, children, empty }: Props = $props();
  const limit = 50;

  /** What was loaded first, and all that has been fetched to follow it. */
  let grown = $state.raw<{ first: Page<Row>; page: Page<Row> } | null>(null);

  const mark = bookmark();
  let returning = true;
  $effect(() => onAppEvent("dataChanged", () => (returning = true)));

  /** The first page; or, on coming back to the same list, as many as were shown. */
  async function start(): Promise<Page<Row>> {
    if (!returning) mark.rows = 0;
    returning = false;
    let page = await from({ offset: 0, limit });
    while (page.more && page.rows.length < mark.rows) page = await extend(page);
    return page;
  }

  async function extend({ rows }: Page<Row>): Promise<Page<Row>> {
    const next = await from({ offset: rows.length, limit });
    return { rows: [...rows, ...next.rows], more: next.more };
  }

  async function more(first: Page<Row>, shown: Page<Row>): Promise<void> {
    try {
      grown = { first, page: await extend(shown) };
      mark.rows = grown.page.rows.length;
    } catch (caught) {
      report(caught);
    }
  }
</script>

{#snippet list(first: Page<Row>)}
  {const page = $derived(grown?.first === first ? grown.page : first)}
  {#if page.rows.length > 0}{@render children(page.rows)}{:else}{@render empty()}{/if}
  {#if page.more}<Button onclick={() => more(first, page)}>{t("app-show-more")}</Button>{/if}
{/snippet}

<Load live from={start} children={list} />

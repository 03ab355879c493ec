<!-- A long list, fetched a page at a time. It starts again when anything `from` reads changes. -->
<script lang="ts" generics="Row">
  import type { Snippet } from "svelte";
  import type { Page, PageRequest } from "../bindings/words";
  import { text } from "../text/shell";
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

  /** The first page, and all that has been fetched to follow it. */
  let grown = $state.raw<{ first: Page<Row>; page: Page<Row> } | null>(null);

  async function more(first: Page<Row>, { rows }: Page<Row>): Promise<void> {
    try {
      const next = await from({ offset: rows.length, limit });
      grown = { first, page: { rows: [...rows, ...next.rows], more: next.more } };
    } catch (caught) {
      report(caught);
    }
  }
</script>

{#snippet list(first: Page<Row>)}
  {const page = $derived(grown?.first === first ? grown.page : first)}
  {#if page.rows.length > 0}{@render children(page.rows)}{:else}{@render empty()}{/if}
  {#if page.more}<Button onclick={() => more(first, page)}>{text.showMore}</Button>{/if}
{/snippet}

<Load from={() => from({ offset: 0, limit })} children={list} />

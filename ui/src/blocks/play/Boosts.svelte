<!-- Says how boosts are earned, and picks one that is held for the next tap. -->
<script lang="ts">
  import ArrowDownToLine from "@lucide/svelte/icons/arrow-down-to-line";
  import type { BlocksBoost, BlocksView } from "../../bindings/blocks";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { text as modes } from "../../text/blocks-modes";
  import { text as shell } from "../../text/shell";
  import { isColoured } from "../board/kinds";
  import Swatch from "../Swatch.svelte";

  interface Props {
    view: BlocksView;
    choose: (boost: BlocksBoost) => void;
    close: () => void;
  }
  const { view, choose, close }: Props = $props();
  const text = modes.boosts;

  const { drop, brush } = $derived(view.boosts);
  const colours = $derived(
    [
      ...new Set(view.board.blocks.flatMap(({ kind }) => (isColoured(kind) ? kind.colour : []))),
    ].sort(),
  );
</script>

<Dialog title={text.title} {close}>
  <div>
    <h3>{text.held("drop", drop)}</h3>
    <p class="soft">{text.about.drop}</p>
  </div>
  {#if drop > 0 && view.canBoost}
    <Button icon={ArrowDownToLine} onclick={() => choose({ kind: "drop" })}>{text.drop}</Button>
  {/if}
  <div>
    <h3>{text.held("brush", brush)}</h3>
    <p class="soft">{text.about.brush}</p>
  </div>
  {#if brush > 0 && view.canBoost}
    <div class="colours">
      {#each colours as colour (colour)}
        <button
          type="button"
          aria-label={text.brush(colour)}
          onclick={() => choose({ kind: "brush", colour })}
        >
          <Swatch kind={{ kind: "plain", colour }} />
        </button>
      {/each}
    </div>
  {/if}
  <Button onclick={close}>{shell.close}</Button>
</Dialog>

<style>
  h3 {
    font-size: 1em;
  }
  .colours {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    --swatch: var(--touch);
  }
  .colours button {
    display: flex;
    border-radius: 26%;
  }
</style>

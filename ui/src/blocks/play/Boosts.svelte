<!-- Says how boosts are earned, and picks one that is held for the next tap. -->
<script lang="ts">
  import ArrowDownToLine from "@lucide/svelte/icons/arrow-down-to-line";
  import type { BlocksBoost, BlocksView } from "../../bindings/blocks";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { t } from "../../text";
  import { isColoured } from "../board/kinds";
  import { colourKey } from "../names";
  import Swatch from "../Swatch.svelte";

  interface Props {
    view: BlocksView;
    choose: (boost: BlocksBoost) => void;
    close: () => void;
  }
  const { view, choose, close }: Props = $props();

  const { drop, brush } = $derived(view.boosts);
  const colours = $derived(
    [
      ...new Set(view.board.blocks.flatMap(({ kind }) => (isColoured(kind) ? kind.colour : []))),
    ].sort(),
  );
</script>

<Dialog title={t("blocks-boosts")} {close}>
  <div>
    <h3>{t("blocks-drop-held", { count: drop })}</h3>
    <p class="soft">{t("blocks-drop-about")}</p>
  </div>
  {#if drop > 0 && view.canBoost}
    <Button icon={ArrowDownToLine} onclick={() => choose({ kind: "drop" })}>
      {t("blocks-drop")}
    </Button>
  {/if}
  <div>
    <h3>{t("blocks-brush-held", { count: brush })}</h3>
    <p class="soft">{t("blocks-brush-about")}</p>
  </div>
  {#if brush > 0 && view.canBoost}
    <div class="colours">
      {#each colours as colour (colour)}
        <button
          type="button"
          aria-label={t("blocks-brush", { colour: colourKey(colour) })}
          onclick={() => choose({ kind: "brush", colour })}
        >
          <Swatch kind={{ kind: "plain", colour }} />
        </button>
      {/each}
    </div>
  {/if}
  <Button onclick={close}>{t("app-close")}</Button>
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

<!-- The local scores of one set-up. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { untrack } from "svelte";
  import type { BlocksSetup } from "../bindings/blocks";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import Paged from "../kit/Paged.svelte";
  import { t } from "../text";
  import { call } from "./api";
  import type { OwnScore, ScreenProps } from "./navigation.svelte";
  import ScoreRow from "./ScoreRow.svelte";

  interface Props extends ScreenProps {
    setup: BlocksSetup;
    own?: OwnScore;
  }
  const { navigation, setup, own }: Props = $props();
  /** A game further down than this opens the list part way, with `LEAD` rows above it. */
  const NEAR_THE_TOP = 20;
  const LEAD = 3;

  let skipped = $state(untrack(() => (own && own.rank > NEAR_THE_TOP ? own.rank - 1 - LEAD : 0)));
  let picked = $state(untrack(() => own?.id));

  function showTop(): void {
    skipped = 0;
    picked = undefined;
  }
</script>

{#if skipped > 0}<Button icon={ArrowUp} onclick={showTop}>{t("blocks-scores-top")}</Button>{/if}
{#key skipped}
  <Paged
    from={({ offset, limit }) =>
      call("blocks_scores", { setup, page: { offset: skipped + offset, limit } })}
  >
    {#snippet children(scores)}
      <ol class="card rows" aria-label={t("blocks-scores-local")}>
        {#each scores as score, index (score.id)}
          <li
            aria-current={score.id === own?.id}
            {@attach (row) => void (score.id === picked && row.scrollIntoView({ block: "center" }))}
          >
            <ScoreRow {navigation} {score} rank={skipped + index + 1} />
          </li>
        {/each}
      </ol>
    {/snippet}
    {#snippet empty()}
      <Empty icon={Trophy} title={t("blocks-scores-none")} detail={t("blocks-scores-none-detail")}>
        <Button kind="primary" onclick={() => navigation.start({ kind: "fresh", setup })}>
          {t("blocks-scores-play")}
        </Button>
      </Empty>
    {/snippet}
  </Paged>
{/key}

<style>
  li[aria-current="true"] {
    background: var(--accent-soft);
    box-shadow: inset 4px 0 0 var(--accent);
  }
</style>

<!-- The local scores of one set-up. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { BlocksSetup } from "../bindings/blocks";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import { number } from "../kit/format";
  import Paged from "../kit/Paged.svelte";
  import { text as blocks } from "../text/blocks";
  import { call } from "./api";

  interface Props {
    setup: BlocksSetup;
    /** The id of a game to pick out. */
    own?: string;
    play: () => void;
  }
  const { setup, own, play }: Props = $props();
  const text = blocks.scoreList;
</script>

<Paged from={(page) => call("blocks_scores", { setup, page })}>
  {#snippet children(scores)}
    <ol class="card" aria-label={text.local}>
      {#each scores as score, index (score.id)}
        <li
          aria-current={score.id === own}
          {@attach (row) => void (score.id === own && row.scrollIntoView({ block: "nearest" }))}
        >
          <span class={["rank numeric", index < 3 && `medal-${index + 1}`]}>
            {number(index + 1)}
          </span>
          <span class="who">
            <strong><bdi>{score.player ?? text.nameless}</bdi></strong>
            <span class="soft">{text.detail(score)}</span>
          </span>
          <strong class="points numeric">{number(score.score)}</strong>
        </li>
      {/each}
    </ol>
  {/snippet}
  {#snippet empty()}
    <Empty icon={Trophy} title={text.none} detail={text.noneDetail}>
      <Button kind="primary" onclick={() => play()}>{text.play}</Button>
    </Empty>
  {/snippet}
</Paged>

<style>
  ol {
    padding: 0;
    overflow: hidden;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--gap);
    padding: 0.6em calc(var(--gap) * 1.25);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li[aria-current="true"] {
    background: var(--accent-soft);
    box-shadow: inset 4px 0 0 var(--accent);
  }
  .rank {
    min-width: 2em;
    padding: 0.3em;
    border-radius: 0.55em;
    font-weight: 700;
    text-align: center;
  }
  .medal-1,
  .medal-2,
  .medal-3 {
    color: #20242e;
    box-shadow: inset 0 -3px 0 rgb(0 0 0 / 0.22);
  }
  .medal-1 {
    background: #ffcd42;
  }
  .medal-2 {
    background: #cdd3df;
  }
  .medal-3 {
    background: #eba674;
  }
  .who {
    display: flex;
    flex: 1 1 5em;
    flex-direction: column;
    min-width: 0;
  }
  .points {
    margin-left: auto;
    font-size: 1.25em;
  }
</style>

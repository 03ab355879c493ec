<!-- The leaders' boards in miniature. It fills what it is given. -->
<script lang="ts">
  import type { Standing } from "../../bindings/live";
  import { number } from "../../kit/format";
  import type { RoomProps } from "../../live/game";
  import Name from "../../live/Name.svelte";
  import { t } from "../../text";
  import Picture from "../Picture.svelte";

  const { room, standings }: RoomProps & { standings: Standing[] } = $props();

  const GAP = 6;

  let captionHeight = $state(0);
  let width = $state(1);
  let height = $state(1);

  const shown = $derived(standings.filter(({ rows }) => rows));
  /** A board's side in pixels, with so many in a row. */
  const sideFor = (across: number): number =>
    Math.min(width / across, height / Math.ceil(shown.length / across) - captionHeight) - GAP;
  const side = $derived(Math.max(0, ...shown.map((_, index) => sideFor(index + 1))));
</script>

<div class="boards" style:gap="{GAP}px" bind:clientWidth={width} bind:clientHeight={height}>
  {#each shown as { id, score, rows } (id)}
    <!-- Drawn again only when it has changed. -->
    {const text = $derived(rows?.join("\n") ?? "")}
    <figure style:width="{side}px">
      <div role="img" aria-label={t("live-board-of", { name: room.nameOf(id) })}>
        <Picture rows={text.split("\n")} />
      </div>
      <figcaption class="across" bind:clientHeight={captionHeight}>
        <Name {room} {id} /><span class="numeric">{number(score)}</span>
      </figcaption>
    </figure>
  {/each}
</div>

<style>
  .boards {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
  }
  figure div {
    position: relative;
    aspect-ratio: 1;
  }
  figcaption {
    justify-content: center;
    gap: 0.4em;
    line-height: 1.3;
  }
  span {
    flex: none;
  }
</style>

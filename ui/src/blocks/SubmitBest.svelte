<!-- Offers the best game that wasn't submitted when it ended. -->
<script lang="ts">
  import type { Score } from "../bindings/blocks";
  import Load from "../kit/Load.svelte";
  import { call as online } from "../online/api";
  import SubmitScore from "../online/SubmitScore.svelte";
  import { text } from "../text/blocks";
  import { call } from "./api";

  async function unsent(): Promise<Score | null> {
    const page = { offset: 0, limit: 50 };
    const { rows } = await call("blocks_scores", { setup: { mode: "levels" }, page });
    const best = rows.find(({ assisted }) => !assisted);
    const parcel = best && (await online("online_parcel", { id: best.id }));
    return best && parcel?.delivery.kind === "unsent" ? best : null;
  }
</script>

<Load from={unsent}>
  {#snippet children(best)}
    {#if best}
      <div class="card stack">
        <p>{text.scoreList.best(best.score)}</p>
        <SubmitScore id={best.id} />
      </div>
    {/if}
  {/snippet}
</Load>

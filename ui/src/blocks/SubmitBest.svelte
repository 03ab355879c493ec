<!-- Offers the best game that the leaderboard lacks. -->
<script lang="ts">
  import type { Score } from "../bindings/blocks";
  import Load from "../kit/Load.svelte";
  import SubmitScore from "../online/SubmitScore.svelte";
  import { t } from "../text";
  import { call } from "./api";

  /** The player's best score on the leaderboard, once that has loaded. */
  const { held }: { held?: number } = $props();

  async function bestUnassisted(): Promise<Score | undefined> {
    for (let offset = 0; ; offset += 50) {
      const page = { offset, limit: 50 };
      const { rows, more } = await call("blocks_scores", { setup: { mode: "levels" }, page });
      const best = rows.find(({ assisted }) => !assisted);
      if (best || !more) return best;
    }
  }
</script>

<Load from={bestUnassisted}>
  {#snippet children(best)}
    {#if best}
      <SubmitScore id={best.id} {held}>
        {#snippet offer(button, isWaiting)}
          <div class="card stack">
            <p>{t("blocks-scores-unsent", { score: best.score })}</p>
            {#if isWaiting}<p class="soft">{t("online-waiting-detail")}</p>{/if}
            {@render button()}
          </div>
        {/snippet}
      </SubmitScore>
    {/if}
  {/snippet}
</Load>

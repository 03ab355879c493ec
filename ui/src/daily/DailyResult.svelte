<!-- An ended daily game's day, streak and ways to show it off. Any other game draws nothing. -->
<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import Share from "@lucide/svelte/icons/share-2";
  import type { GameId } from "../bindings/shared";
  import Button from "../kit/Button.svelte";
  import Load from "../kit/Load.svelte";
  import ShareDialog from "../kit/ShareDialog.svelte";
  import SubmitScore from "../online/SubmitScore.svelte";
  import { text } from "../text/daily";
  import { call, dailies } from "./api";

  interface Props {
    id: GameId;
    /** Also says how the game went, where the screen around it doesn't. */
    withOutcome?: boolean;
  }
  const { id, withOutcome = false }: Props = $props();

  let sharing = $state(false);
</script>

<Load from={() => Promise.all([call("daily_result", { id }), dailies()])}>
  {#snippet children([result, now])}
    {#if result}
      {const { date, late, outcome } = $derived(result)}
      <div class="card stack daily">
        <div>
          <p class="soft">
            {text.names[outcome.kind]}{#if late}<span class="late">{text.late}</span>{/if}
          </p>
          <h2>{text.dayOf(date, now.today)}</h2>
          {#if withOutcome}<p>{text.summary(outcome)}</p>{/if}
        </div>
        <dl class="spread">
          <div class={{ lit: now.streak > 0 }}>
            <dt>{text.streakName}</dt>
            <dd><Flame size="1.1em" aria-hidden="true" />{text.days(now.streak)}</dd>
          </div>
          <div>
            <dt>{text.bestName}</dt>
            <dd>{text.days(now.best)}</dd>
          </div>
        </dl>
        <div class="spread">
          <Button icon={Share} onclick={() => (sharing = true)}>{text.share}</Button>
          {#if outcome.kind === "words" && !outcome.replay && !late}<SubmitScore {id} />{/if}
        </div>
      </div>
      {#if sharing}
        <ShareDialog
          title={text.shareTitle}
          body={text.shareBody}
          target={{ game: outcome.kind, day: date }}
          result={text.shareLine(result, now)}
          close={() => (sharing = false)}
        />
      {/if}
    {/if}
  {/snippet}
</Load>

<style>
  .daily {
    text-align: start;
  }
  .late {
    margin-inline-start: 0.6em;
    padding: 0.1em 0.6em;
    border: 1px dashed var(--line-strong);
    border-radius: 1em;
    white-space: nowrap;
  }
  dl > div {
    flex-basis: 5em;
    padding: 0.4em 0.8em 0.5em;
    border-radius: 0.75em;
    background: var(--well);
    line-height: 1.2;
  }
  dl > .lit {
    background: var(--tile-chosen);
    box-shadow: inset 0 -3px 0 var(--tile-chosen-edge);
    color: var(--tile-ink);
  }
  dt {
    font-size: 0.85em;
  }
  dd {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-size: 1.2em;
    font-weight: 650;
  }
  .lit dd :global(svg) {
    animation: kindle 0.5s 0.15s ease-out backwards;
  }
  @keyframes kindle {
    from {
      opacity: 0;
      transform: scale(0.3);
    }
    60% {
      transform: scale(1.35) rotate(-8deg);
    }
  }
</style>

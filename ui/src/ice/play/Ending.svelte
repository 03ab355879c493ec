<!-- How the game ended, and who did what. It leaves the uncovered field in view. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { View } from "../../bindings/ice";
  import DailyResult from "../../daily/DailyResult.svelte";
  import Button from "../../kit/Button.svelte";
  import { text } from "../../text/ice";
  import { expeditions, STORIES } from "../../text/ice-expeditions";
  import { describeOutcome } from "../../text/ice-story";
  import Medal from "../art/Medal.svelte";
  import type { Navigation } from "../navigation";
  import { expeditionOf } from "../scene";
  import Deeds from "./Deeds.svelte";

  interface Props {
    id: string;
    view: View;
    tutorial: boolean;
    navigation: Navigation;
    children: Snippet;
  }
  const { id, view, tutorial, navigation, children }: Props = $props();
  const { scene, medal, targets, deeds, occasion } = $derived(view);
  const { ending } = text;
  const won = $derived(scene.outcome?.kind === "won");
  const number = $derived(expeditionOf(view));

  const [action, act] = $derived.by((): [string, () => unknown] => {
    if (tutorial) return [ending.firstGame, navigation.afterTutorial];
    if (occasion?.kind === "daily") return [ending.freePlay, () => navigation.start()];
    if (!number) return [ending.again, () => navigation.start()];
    if (!won) return [ending.retry, () => navigation.startExpedition(number)];
    const next = number < STORIES.length ? ending.next : expeditions.title;
    return [next, () => navigation.brief(number + 1)];
  });
</script>

<section class={["stack card", { won }]}>
  <div class="across">
    {#if medal}<Medal {medal} size="min(3.4em, 16vmin)" />{/if}
    <div>
      <h2 tabindex="-1" aria-describedby="ice-outcome" {@attach (heading) => heading.focus()}>
        {ending.title(scene.outcome)}
      </h2>
      <p id="ice-outcome">
        {describeOutcome(scene)}
        {#if medal && targets}<strong>{expeditions.earned(medal, targets)}</strong>{/if}
      </p>
    </div>
  </div>
  {@render children()}
  {#if occasion?.kind === "daily"}<DailyResult {id} withOutcome />{/if}
  {#if deeds && view.begun}<Deeds {scene} {deeds} />{/if}
  {#if number && view.begun}
    <div class="spread">
      <Button onclick={() => navigation.showGoldLine(number)}>{expeditions.goldLine}</Button>
      {#if won && medal !== "gold"}
        <Button onclick={() => navigation.startExpedition(number)}>{ending.retry}</Button>
      {/if}
    </div>
  {/if}
  <div class="spread ways">
    <Button onclick={navigation.menu}>{ending.menu}</Button>
    {#if !tutorial && view.begun}
      <Button onclick={() => navigation.replay(id)}>{ending.replay}</Button>
    {/if}
    <Button kind="primary" onclick={() => act()}>{action}</Button>
  </div>
</section>

<style>
  section {
    gap: var(--space);
    padding: calc(var(--space) * 1.5);
    overflow-y: auto;
  }
  section > :global(*) {
    flex: none;
  }
  @media (orientation: portrait) {
    section {
      max-height: 54vh;
    }
  }
  h2 {
    color: var(--bad);
    font-size: 1.45em;
    outline: none;
  }
  .won {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .won h2 {
    color: var(--accent);
  }
  .ways {
    position: sticky;
    bottom: calc(var(--space) * -1.5);
    margin: calc(var(--space) * -0.5) 0 calc(var(--space) * -1.5);
    padding: calc(var(--space) * 0.5) 0 calc(var(--space) * 1.5);
    background: inherit;
  }
  p {
    line-height: 1.2;
  }
</style>

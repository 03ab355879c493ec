<!-- How the game ended, and who did what. It leaves the uncovered field in view. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { View } from "../../bindings/ice";
  import DailyResult from "../../daily/DailyResult.svelte";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../text";
  import Medal from "../art/Medal.svelte";
  import type { Navigation } from "../navigation";
  import { expeditionOf } from "../scene";
  import { describeOutcome } from "../telling/events";
  import { describeMedal, STORIES } from "../telling/expeditions";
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
  const won = $derived(scene.outcome?.kind === "won");
  const number = $derived(expeditionOf(view));

  const [action, act] = $derived.by((): [string, () => unknown] => {
    if (tutorial) return [t("ice-first-game"), navigation.afterTutorial];
    if (occasion?.kind === "daily") return [t("ice-play-another"), () => navigation.start()];
    if (!number) return [t("ice-play-again"), () => navigation.start()];
    if (!won) return [t("ice-retry"), () => navigation.startExpedition(number)];
    const next = number < STORIES.length ? t("ice-next-field") : t("ice-expeditions");
    return [next, () => navigation.brief(number + 1)];
  });
</script>

<section class={["stack card", { won }]}>
  <div class="across">
    {#if medal}<Medal {medal} size="min(3.4em, 16vmin)" />{/if}
    <div>
      <h2 tabindex="-1" aria-describedby="ice-outcome" {@attach (heading) => heading.focus()}>
        {t(won ? "ice-ending-won" : scene.outcome ? "ice-ending-lost" : "ice-ending-given-up")}
      </h2>
      <p id="ice-outcome">
        {describeOutcome(scene)}
        {#if medal && targets}<strong>{describeMedal(medal, targets)}</strong>{/if}
      </p>
    </div>
  </div>
  {@render children()}
  {#if occasion?.kind === "daily"}<DailyResult {id} withOutcome />{/if}
  {#if deeds && view.begun}<Deeds {scene} {deeds} />{/if}
  {#if number && view.begun}
    <div class="spread">
      <Button onclick={() => navigation.showGoldLine(number)}>{t("ice-gold-line")}</Button>
      {#if won && medal !== "gold"}
        <Button onclick={() => navigation.startExpedition(number)}>{t("ice-retry")}</Button>
      {/if}
    </div>
  {/if}
  <div class="spread ways">
    <Button onclick={navigation.menu}>{t("ice-menu")}</Button>
    {#if !tutorial && view.begun}
      <Button onclick={() => navigation.replay(id)}>{t("ice-replay")}</Button>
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

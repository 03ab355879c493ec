<!-- The end of a game on one device, and the ways on from it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { View } from "../../bindings/ice";
  import DailyResult from "../../daily/DailyResult.svelte";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../text";
  import type { Navigation } from "../navigation";
  import { expeditionOf } from "../scene";
  import { STORIES } from "../telling/expeditions";
  import Outcome from "./Outcome.svelte";

  interface Props {
    id: string;
    view: View;
    tutorial: boolean;
    navigation: Navigation;
    children: Snippet;
  }
  const { id, view, tutorial, navigation, children }: Props = $props();
  const { scene, medal, occasion } = $derived(view);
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

<Outcome {view}>
  {@render children()}
  {#if occasion?.kind === "daily"}<DailyResult {id} withOutcome />{/if}
  {#snippet more()}
    {#if number && view.begun}
      <div class="spread">
        <Button onclick={() => navigation.showGoldLine(number)}>{t("ice-gold-line")}</Button>
        {#if won && medal !== "gold"}
          <Button onclick={() => navigation.startExpedition(number)}>{t("ice-retry")}</Button>
        {/if}
      </div>
    {/if}
  {/snippet}
  {#snippet ways()}
    <Button onclick={navigation.menu}>{t("ice-menu")}</Button>
    {#if !tutorial && view.begun}
      <Button onclick={() => navigation.replay(id)}>{t("ice-replay")}</Button>
    {/if}
    <Button kind="primary" onclick={() => act()}>{action}</Button>
  {/snippet}
</Outcome>

<!-- What might make the next game better, after one that has just ended. -->
<script lang="ts">
  import Expand from "@lucide/svelte/icons/expand";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { untrack } from "svelte";
  import type { Detail, WordsPreferences } from "../../bindings/words";
  import { facts } from "../../kit/format";
  import Link from "../../kit/Link.svelte";
  import { t } from "../../text";
  import { settings } from "../api";
  import { ENGLISH } from "../language";
  import { aboutHunt } from "../names";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation, detail }: ScreenProps & { detail: Detail } = $props();
  const { choice } = $derived(detail.setup);

  const bigger = $derived.by(() => {
    if (choice.ruleSet !== "hunt" || detail.hunt?.found !== detail.hunt?.total) return null;
    return ({ small: "medium", medium: "large", large: null } as const)[choice.size];
  });

  const suggestsEnglish = untrack(
    () =>
      choice.ruleSet === "classic" &&
      detail.summary.vocabulary === ENGLISH &&
      !settings.value.englishSuggested &&
      choice.weights.every((weight) => weight === 1),
  );
  $effect(() => {
    if (suggestsEnglish) untrack(() => void settings.set({ englishSuggested: true }));
  });

  function playWith(changes: Partial<WordsPreferences>): void {
    void settings.set(changes);
    void navigation.start({ kind: "preferred", ruleSet: choice.ruleSet });
  }
</script>

{#if bigger}
  <Link
    icon={Expand}
    title={t("words-hunt-bigger", { size: bigger })}
    detail={facts(...aboutHunt(bigger))}
    onclick={() => playWith({ huntSize: bigger })}
  />
{:else if suggestsEnglish}
  <Link
    icon={Sparkles}
    title={t("words-result-english")}
    detail={t("words-result-english-detail")}
    onclick={() => playWith({ weights: navigation.english })}
  />
{/if}

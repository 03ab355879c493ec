<script lang="ts">
  import DailyScreen from "../../daily/DailyScreen.svelte";
  import { t } from "../../text";
  import type { ScreenProps, WordsDaily } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";

  interface Props extends ScreenProps {
    daily?: WordsDaily;
    day?: string;
    language?: string;
  }
  const { navigation, daily = "words", day, language: asked }: Props = $props();
  const language = $derived(asked ?? vocabularies.dailyLanguage);
  const hunt = $derived(daily === "hunt");
</script>

<DailyScreen
  kind={daily}
  {day}
  {language}
  about={t(`words-daily-about-${daily}`)}
  start={(day, replacing) =>
    navigation.start({ kind: "daily", hunt, day }, { replacing, vocabulary: language })}
  resume={navigation.continue}
  review={navigation.showRecord}
  back={navigation.pop}
/>

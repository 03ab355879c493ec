<script lang="ts">
  import DailyScreen from "../../daily/DailyScreen.svelte";
  import { t } from "../../text";
  import type { ScreenProps, WordsDaily } from "../navigation.svelte";

  interface Props extends ScreenProps {
    daily?: WordsDaily;
    day?: string;
  }
  const { navigation, daily = "words", day }: Props = $props();
  const hunt = $derived(daily === "hunt");
</script>

<DailyScreen
  kind={daily}
  {day}
  about={t(`words-daily-about-${daily}`)}
  start={(day, replacing) => navigation.start({ kind: "daily", hunt, day }, replacing)}
  resume={navigation.continue}
  review={navigation.showRecord}
  back={navigation.pop}
/>

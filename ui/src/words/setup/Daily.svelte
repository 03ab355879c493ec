<script lang="ts">
  import DailyScreen from "../../daily/DailyScreen.svelte";
  import { text } from "../../text/words-daily";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
</script>

<DailyScreen
  kind="words"
  about={text.about}
  start={(day, replacing) => navigation.start({ kind: "daily", hunt: false, day }, replacing)}
  resume={navigation.continue}
  review={navigation.showRecord}
  back={navigation.pop}
/>

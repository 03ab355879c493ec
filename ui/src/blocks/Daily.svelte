<script lang="ts">
  import DailyScreen from "../daily/DailyScreen.svelte";
  import { t } from "../text";
  import type { ScreenProps } from "./navigation.svelte";

  const { navigation, day }: ScreenProps & { day?: string } = $props();
</script>

<DailyScreen
  kind="blocks"
  {day}
  about={t("blocks-daily-about")}
  start={(day, replacing) => navigation.start({ kind: "daily", day }, replacing)}
  resume={navigation.load}
  review={navigation.load}
  back={navigation.pop}
/>

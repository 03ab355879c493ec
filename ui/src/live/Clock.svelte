<!-- The time left in a race. -->
<script lang="ts">
  import { minutesAndSeconds } from "../kit/format";
  import { t } from "../text";

  const { seconds }: { seconds: number } = $props();
  const HURRY_SECONDS = 10;
</script>

<p role="timer" aria-label={t("live-time-left")}>
  <strong class={["numeric", { warning: seconds <= HURRY_SECONDS }]}>
    {minutesAndSeconds(seconds)}
  </strong>
</p>

<style>
  p {
    flex: none;
    font-size: clamp(1.55em, 7.6vmin, 2.2em);
    line-height: 1;
  }
</style>

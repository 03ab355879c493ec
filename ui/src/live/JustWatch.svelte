<!-- Sits out the games to come, or plays again. -->
<script lang="ts">
  import Switch from "../kit/Switch.svelte";
  import { t } from "../text";
  import type { RoomProps } from "./game";

  const { room }: RoomProps = $props();
</script>

{#if room.me?.role !== "screen"}
  <Switch
    label={t("live-watch")}
    checked={room.me?.role === "watcher"}
    onchange={(watching) => room.send({ kind: "watch", watching })}
  />
{/if}

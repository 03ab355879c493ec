<script lang="ts">
  import Switch from "../kit/Switch.svelte";
  import { t } from "../text";
  import type { RoomProps } from "./game";

  const { room }: RoomProps = $props();
</script>

{#if room.choosing}
  <Switch
    label={t("live-lock")}
    detail={t("live-lock-detail")}
    checked={room.lobby.locked}
    onchange={(locked) => room.send({ kind: "lock", locked })}
  />
{:else if room.lobby.locked}
  <p class="soft">{t("live-locked")}</p>
{/if}

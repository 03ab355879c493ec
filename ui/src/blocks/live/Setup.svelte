<script lang="ts">
  import { facts } from "../../kit/format";
  import Chosen from "../../live/Chosen.svelte";
  import type { RoomProps } from "../../live/game";
  import Minutes from "../../live/Minutes.svelte";
  import { t } from "../../text";
  import SetupPicker from "../SetupPicker.svelte";

  const { room }: RoomProps = $props();
  const { settings } = $derived(room);
</script>

{#if settings.game === "blocks"}
  {const { size, colours, minutes } = $derived(settings)}
  {#if room.choosing}
    <SetupPicker
      setup={{ mode: "puzzle", size, colours }}
      onchange={({ size, colours }) => room.configure({ ...settings, size, colours })}
    />
    <Minutes value={minutes} onchange={(minutes) => room.configure({ ...settings, minutes })} />
  {:else}
    <Chosen
      {room}
      about={facts(
        t("blocks-heading-puzzle", { width: size, height: size }),
        t("live-colours", { count: colours }),
        t("live-duration", { count: minutes }),
      )}
    />
  {/if}
  <p class="soft">{t("live-blocks-about")}</p>
{/if}

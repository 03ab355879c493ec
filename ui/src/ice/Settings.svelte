<script lang="ts">
  import Screen from "../kit/Screen.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import SharedSettings from "../kit/SharedSettings.svelte";
  import { text } from "../text/ice";
  import { card } from "../text/ice-card";
  import { text as shell } from "../text/shell";
  import { settings } from "./api";
  import type { Navigation } from "./navigation";

  const { navigation }: { navigation: Navigation } = $props();
</script>

<Screen title={shell.settings.ofGame(card.title)} back={navigation.pop}>
  <div class="card">
    <Segmented
      label={text.settings.pace}
      detail={text.settings.paceDetail}
      options={text.settings.paces}
      bind:value={settings.bound.pace}
    />
  </div>
  <SharedSettings />
</Screen>

<!-- The map. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { tick } from "svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import { savedGame } from "../../kit/navigation";
  import Screen from "../../kit/Screen.svelte";
  import { t } from "../../text";
  import { call } from "../api";
  import type { ScreenProps } from "../navigation.svelte";
  import { nextLevel } from "./progress";
  import WorldMap from "./WorldMap.svelte";
  import { worldOf, WORLDS } from "./worlds";

  const { navigation }: ScreenProps = $props();

  function showNext(map: HTMLElement): void {
    void tick().then(() =>
      map.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }),
    );
  }
</script>

<Screen title={t("blocks-adventure")} back={navigation.pop}>
  <Load live from={() => Promise.all([call("blocks_map"), savedGame("blocks", "adventure")])}>
    {#snippet children([map, saved])}
      {const next = $derived(saved?.progress.stage ?? nextLevel(map))}
      <div class="stack" {@attach showNext}>
        {#each { length: WORLDS.length }, number}
          <WorldMap
            {number}
            levels={map
              .filter(({ level }) => worldOf(level) === number)
              .map((each) => (each.level === next ? { ...each, open: true } : each))}
            {next}
            play={navigation.playLevel}
          />
        {/each}
      </div>
      <MainAction icon={Play} onclick={() => navigation.playLevel(next)}>
        {t(saved ? "blocks-continue-level" : "blocks-play-level", { level: next })}
      </MainAction>
    {/snippet}
  </Load>
</Screen>

<script lang="ts" module>
  import { untrack, type Component } from "svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import Guide from "./Guide.svelte";
  import Progress from "./history/Progress.svelte";
  import Records from "./history/Records.svelte";
  import Statistics from "./history/Statistics.svelte";
  import OwnLists from "./lists/Door.svelte";
  import Race from "./live/Race.svelte";
  import Menu from "./Menu.svelte";
  import { Navigation, resultOf, type ScreenName, type ScreenProps } from "./navigation.svelte";
  import Play from "./play/Play.svelte";
  import Result from "./result/Result.svelte";
  import Solve from "./review/Solve.svelte";
  import Challenge from "./setup/Challenge.svelte";
  import Daily from "./setup/Daily.svelte";
  import Language from "./setup/Language.svelte";
  import Practice from "./setup/Practice.svelte";
  import Settings from "./setup/Settings.svelte";

  /** Those that need nothing but their name, so that an address can open them. */
  export const screens: Record<ScreenName, Component<ScreenProps>> = {
    menu: Menu,
    settings: Settings,
    language: Language,
    guide: Guide,
    records: Records,
    statistics: Statistics,
    progress: Progress,
    daily: Daily,
    practice: Practice,
    challenge: Challenge,
    solve: Solve,
    lists: OwnLists,
    newList: OwnLists,
    race: Race,
  };

  export async function reopen(kind: string, id: string): Promise<object | null> {
    if (kind === "list") return { kind, id, round: 0 };
    return kind === "result" ? resultOf(id, false) : null;
  }
</script>

<script lang="ts">
  const { entryPoint, leave }: GameProps = $props();
</script>

<!-- Nothing that entering reads, such as the language, may start the game again. -->
<Load from={() => untrack(() => Navigation.enter(entryPoint, leave))} back={leave}>
  {#snippet children(navigation)}
    {#each [navigation.top] as screen (screen)}
      {#if screen.kind === "play"}
        <Play {navigation} opening={screen.frame} />
      {:else if screen.kind === "result"}
        <Result {navigation} detail={screen.detail} fresh={screen.fresh} />
      {:else if screen.kind === "challenge"}
        <Challenge {navigation} code={screen.code} />
      {:else if screen.kind === "daily"}
        <Daily {navigation} daily={screen.daily} day={screen.day} language={screen.language} />
      {:else if screen.kind === "list"}
        <OwnLists {navigation} />
      {:else}
        {const Screen = $derived(screens[screen.kind])}
        <Screen {navigation} />
      {/if}
    {/each}
  {/snippet}
</Load>

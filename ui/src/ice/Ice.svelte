<script lang="ts" module>
  import { untrack } from "svelte";
  import type { ReplayStep } from "../bindings/ice";
  import DailyScreen from "../daily/DailyScreen.svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { control } from "../kit/session.svelte";
  import { t } from "../text";
  import { call, settings, type GameFrame } from "./api";
  import Code from "./Code.svelte";
  import Expeditions from "./Expeditions.svelte";
  import Menu from "./Menu.svelte";
  import Play from "./play/Play.svelte";
  import Replay from "./Replay.svelte";
  import Results from "./Results.svelte";
  import { Navigation } from "./navigation";
  import Rules from "./Rules.svelte";
  import Settings from "./Settings.svelte";
  import SetUp from "./SetUp.svelte";

  export const screens = {
    menu: Menu,
    setUp: SetUp,
    rules: Rules,
    settings: Settings,
    results: Results,
    expeditions: Expeditions,
  };

  export async function reopen(kind: string, id: string): Promise<object | null> {
    if (kind !== "result" && kind !== "replay") return null;
    const { status, view } = await control<GameFrame>("look", id);
    if (kind === "replay") return status.kind === "ended" ? { kind, id } : null;
    const isTutorial = !view.code && !view.occasion;
    return status.kind === "ended" && !isTutorial ? { kind: "play", id, tutorial: false } : null;
  }
</script>

<script lang="ts">
  const { entryPoint, leave }: GameProps = $props();
  const navigation = untrack(() => new Navigation(entryPoint, leave));
</script>

<Load from={() => settings.load()} back={navigation.pop}>
  {#each [navigation.top] as screen (screen)}
    {#if screen.kind === "play"}
      <Load from={() => control<GameFrame>("look", screen.id)} back={navigation.pop}>
        {#snippet children(frame)}<Play {frame} tutorial={screen.tutorial} {navigation} />{/snippet}
      </Load>
    {:else if screen.kind === "replay"}
      <Load from={() => call("ice_losing_step", { id: screen.id })} back={navigation.pop}>
        {#snippet children(losing)}
          {const from = (step: number): Promise<ReplayStep> =>
            call("ice_review", { id: screen.id, step })}
          <Load from={() => from(losing?.step ?? 0)} back={navigation.pop}>
            {#snippet children(first)}<Replay {from} {first} {losing} {navigation} />{/snippet}
          </Load>
        {/snippet}
      </Load>
    {:else if screen.kind === "goldLine"}
      {const from = (step: number): Promise<ReplayStep> =>
        call("ice_gold_line", { number: screen.number, step })}
      <Load from={() => from(0)} back={navigation.pop}>
        {#snippet children(first)}<Replay {from} {first} {navigation} />{/snippet}
      </Load>
    {:else if screen.kind === "expeditions" && "number" in screen}
      <Expeditions {navigation} briefed={screen.number} />
    {:else if screen.kind === "code"}
      <Code code={screen.code} {navigation} />
    {:else if screen.kind === "daily"}
      <DailyScreen
        kind="ice"
        day={screen.day}
        about={t("ice-daily-about")}
        start={navigation.startDaily}
        resume={navigation.play}
        review={navigation.replay}
        back={navigation.pop}
      />
    {:else}
      {const Screen = $derived(screens[screen.kind])}
      <Screen {navigation} />
    {/if}
  {/each}
</Load>

<!-- What stands over a board that has no tap left. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import MapIcon from "@lucide/svelte/icons/map";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Route from "@lucide/svelte/icons/route";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Button from "../../kit/Button.svelte";
  import { text } from "../../text/blocks";
  import { lessons, tutorial } from "../../text/blocks-guide";
  import { text as modes } from "../../text/blocks-modes";
  import LevelResult from "../adventure/LevelResult.svelte";
  import type { ScreenProps } from "../navigation.svelte";
  import type { Game } from "./game.svelte";
  import GameOver from "./GameOver.svelte";
  import Panel from "./Panel.svelte";

  interface Props extends ScreenProps {
    game: Game;
    share: () => void;
  }
  const { navigation, game, share }: Props = $props();
  const { frame } = $derived(game.session);
  const { view } = $derived(frame);
  const lesson = $derived(view.lesson && lessons[view.lesson]);
</script>

{#snippet next(label: string, onclick: () => void)}
  <Button kind="primary" big icon={ArrowRight} {onclick}>{label}</Button>
{/snippet}

{#if lesson && view.phase === "stuck"}
  <Panel title={tutorial.missed}>
    <p>{lesson.again}</p>
    <Button kind="primary" big icon={RotateCcw} onclick={() => game.act("restart")}>
      {tutorial.again}
    </Button>
  </Panel>
{:else if lesson}
  <Panel title={view.phase === "over" ? tutorial.done : lesson.title} good>
    <p>{lesson.learnt}</p>
    {#if view.phase === "over"}
      {@render next(tutorial.finish(navigation.newcomer), navigation.leaveTutorial)}
    {:else}
      {@render next(tutorial.next, () => game.act("nextLevel"))}
    {/if}
  </Panel>
{:else if view.phase === "passed"}
  <Panel title={text.passed.title(view)} good>
    <p>{text.passed.detail(view)}</p>
    {@render next(text.passed.next, () => game.act("nextLevel"))}
    <Button icon={Route} onclick={() => navigation.showBestLine(() => game.session.frame)}>
      {text.bestLine.title}
    </Button>
  </Panel>
{:else if view.phase === "stuck" && view.progress}
  <Panel title={modes.spent(view)}>
    <p>{view.met ? modes.mayWinMore : modes.shortfall(view.progress)}</p>
    {#if view.canBoost}
      <Button kind="primary" icon={Sparkles} onclick={game.toggleBoosts}>{modes.boosts.use}</Button>
    {/if}
    {#if view.canFinish}
      <Button onclick={() => game.act("finish")}>
        {view.met ? text.stuck.finish : modes.giveUp}
      </Button>
    {:else}
      <div class="spread">
        <Button icon={Undo} onclick={() => game.act("undo")}>{text.stuck.undo}</Button>
        <Button
          kind={view.canBoost ? undefined : "primary"}
          icon={RotateCcw}
          onclick={() => game.act("restart")}
        >
          {text.stuck.restart}
        </Button>
      </div>
      <Button icon={MapIcon} onclick={game.session.quit}>{modes.map}</Button>
    {/if}
  </Panel>
{:else if view.setup.mode === "adventure"}
  <LevelResult {navigation} {frame} {share} />
{:else if view.phase === "stuck"}
  <Panel title={text.stuck.title}>
    <p>{text.stuck.detail(view, game.clearable)}</p>
    <p class="soft">{modes.medalDetail(view)}</p>
    <div class="spread">
      <Button icon={Undo} onclick={() => game.act("undo")}>{text.stuck.undo}</Button>
      <Button icon={RotateCcw} onclick={() => game.act("restart")}>{text.stuck.restart}</Button>
    </div>
    <Button kind="primary" onclick={() => game.act("finish")}>{text.stuck.finish}</Button>
  </Panel>
{:else}
  <GameOver {navigation} {frame} {share} />
{/if}

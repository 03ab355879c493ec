<!-- What stands over a board that has no tap left. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import MapIcon from "@lucide/svelte/icons/map";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Route from "@lucide/svelte/icons/route";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../text";
  import LevelResult from "../adventure/LevelResult.svelte";
  import type { ScreenProps } from "../navigation.svelte";
  import type { Game } from "./game.svelte";
  import GameOver from "./GameOver.svelte";
  import { correction } from "./lessons";
  import Panel from "./Panel.svelte";
  import { medalDetail, passedTitle, shortfall, stuckDetail } from "./results";
  import { spent } from "./standing";

  interface Props extends ScreenProps {
    game: Game;
    share: () => void;
  }
  const { navigation, game, share }: Props = $props();
  const { frame } = $derived(game.session);
  const { view } = $derived(frame);
  const { lesson } = $derived(view);
</script>

{#snippet next(label: string, onclick: () => void)}
  <Button kind="primary" big icon={ArrowRight} {onclick}>{label}</Button>
{/snippet}

{#if lesson && view.phase === "stuck"}
  <Panel title={t("blocks-tutorial-missed")}>
    <p>{correction(lesson)}</p>
    <Button kind="primary" big icon={RotateCcw} onclick={() => game.act("restart")}>
      {t("blocks-tutorial-again")}
    </Button>
  </Panel>
{:else if lesson}
  <Panel
    title={view.phase === "over" ? t("blocks-tutorial-ready") : t(`blocks-lesson-${lesson}-title`)}
    good
  >
    <p>{t(`blocks-lesson-${lesson}-learnt`)}</p>
    {#if view.phase === "over"}
      {@render next(
        t(navigation.newcomer ? "blocks-tutorial-start" : "blocks-tutorial-done"),
        navigation.leaveTutorial,
      )}
    {:else}
      {@render next(t("blocks-tutorial-next"), () => game.act("nextLevel"))}
    {/if}
  </Panel>
{:else if view.phase === "passed"}
  <Panel title={passedTitle(view)} good>
    <p>{t("blocks-passed-detail", { count: view.destroyed, points: view.boardScore })}</p>
    {@render next(t("blocks-next-level"), () => game.act("nextLevel"))}
    <Button icon={Route} onclick={() => navigation.showBestLine(() => game.session.frame)}>
      {t("blocks-line-title")}
    </Button>
  </Panel>
{:else if view.phase === "stuck" && view.progress}
  <Panel title={spent(view)}>
    <p>{view.met ? t("blocks-may-win-more") : shortfall(view.progress)}</p>
    {#if view.canBoost}
      <Button kind="primary" icon={Sparkles} onclick={game.toggleBoosts}>
        {t("blocks-boost-use")}
      </Button>
    {/if}
    {#if view.canFinish}
      <Button onclick={() => game.act("finish")}>
        {view.met ? t("blocks-finish") : t("blocks-end-run")}
      </Button>
    {:else}
      <div class="spread">
        <Button icon={Undo} onclick={() => game.act("undo")}>{t("blocks-step-back")}</Button>
        <Button
          kind={view.canBoost ? undefined : "primary"}
          icon={RotateCcw}
          onclick={() => game.act("restart")}
        >
          {t("blocks-start-over")}
        </Button>
      </div>
      <Button icon={MapIcon} onclick={game.session.quit}>{t("blocks-map")}</Button>
    {/if}
  </Panel>
{:else if view.setup.mode === "adventure"}
  <LevelResult {navigation} {frame} {share} />
{:else if view.phase === "stuck"}
  <Panel title={t("blocks-no-groups")}>
    <p>{stuckDetail(view, game.clearable)}</p>
    <p class="soft">{medalDetail(view)}</p>
    <div class="spread">
      <Button icon={Undo} onclick={() => game.act("undo")}>{t("blocks-step-back")}</Button>
      <Button icon={RotateCcw} onclick={() => game.act("restart")}>{t("blocks-start-over")}</Button>
    </div>
    <Button kind="primary" onclick={() => game.act("finish")}>{t("blocks-finish")}</Button>
  </Panel>
{:else}
  <GameOver {navigation} {frame} {share} />
{/if}

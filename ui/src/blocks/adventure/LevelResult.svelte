<!-- The end of a level of Adventure that was passed. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import MapIcon from "@lucide/svelte/icons/map";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Route from "@lucide/svelte/icons/route";
  import Share from "@lucide/svelte/icons/share-2";
  import Button from "../../kit/Button.svelte";
  import Load from "../../kit/Load.svelte";
  import { t } from "../../text";
  import { call, type GameFrame } from "../api";
  import { worldKey } from "../names";
  import type { ScreenProps } from "../navigation.svelte";
  import Panel from "../play/Panel.svelte";
  import { levelScore, nextStar, passedTitle } from "../play/results";
  import Stars from "./Stars.svelte";
  import { opensWorld, worldOf } from "./worlds";

  interface Props extends ScreenProps {
    frame: GameFrame;
    share: () => void;
  }
  const { navigation, frame, share }: Props = $props();
  const { view } = $derived(frame);
  const { level } = $derived(view);
</script>

<Panel title={passedTitle(view)} good>
  <Stars won={view.awards?.won ?? 0} grand />
  <Load from={() => call("blocks_map")}>
    {#snippet children(map)}
      {const following = $derived(map[level])}
      <div>
        <p class="points numeric">{levelScore(view.score, map[level - 1]?.best?.score)}</p>
        <p class="soft">{following ? nextStar(view) : t("blocks-last-level")}</p>
      </div>
      {#if following?.open}
        <Button
          kind="primary"
          big
          icon={ArrowRight}
          onclick={() => navigation.playLevel(level + 1)}
        >
          {opensWorld(level + 1)
            ? t("blocks-next-world", { world: worldKey(worldOf(level + 1)) })
            : t("blocks-next-level")}
        </Button>
      {/if}
    {/snippet}
  </Load>
  <div class="spread">
    <Button icon={RotateCcw} onclick={() => navigation.playLevel(level)}>
      {t("blocks-replay")}
    </Button>
    <Button icon={Route} onclick={() => navigation.showBestLine(() => frame)}>
      {t("blocks-line-title")}
    </Button>
  </div>
  <div class="spread">
    <Button icon={MapIcon} onclick={navigation.toMap}>{t("blocks-map")}</Button>
    <Button icon={Share} onclick={share}>{t("blocks-share")}</Button>
  </div>
</Panel>

<style>
  .points {
    font-size: 1.2em;
    font-weight: 700;
  }
</style>

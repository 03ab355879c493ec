<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { confirm } from "../../kit/messages.svelte";
  import type { Session } from "../../kit/session.svelte";
  import { t } from "../../text";
  import type { GameFrame } from "../api";
  import type { Navigation } from "../navigation";
  import { extraRules, questionOf } from "../telling/games";

  interface Props {
    session: Session<GameFrame>;
    tutorial: boolean;
    navigation: Navigation;
    share: () => void;
  }
  const { session, tutorial, navigation, share }: Props = $props();
  const { scene, code } = $derived(session.frame.view);

  async function giveUp(): Promise<void> {
    if (await confirm(questionOf("giveUp", session.frame.view))) await session.quit();
  }
</script>

<Dialog title={t("ice-paused")} close={() => session.resume()}>
  <Button kind="primary" big onclick={() => session.resume()}>{t("ice-resume")}</Button>
  {#if scene.hazards}<p class="soft">{t("ice-hazards", scene.hazards)}</p>{/if}
  {#each extraRules(scene.thinWalls, scene.polarNight) as [name, rule] (name)}
    <p class="soft"><strong>{name}:</strong> {rule}</p>
  {/each}
  {#if code}<Button icon={Share} onclick={share}>{t("ice-share")}</Button>{/if}
  <div class="spread">
    <Button onclick={() => navigation.open("rules")}>{t("ice-rules")}</Button>
    <Button onclick={() => navigation.open("settings")}>{t("app-settings")}</Button>
  </div>
  <div class="spread">
    {#if !tutorial}<Button onclick={giveUp}>{t("ice-give-up")}</Button>{/if}
    <Button onclick={navigation.pop}>
      {t(tutorial ? "ice-leave-tutorial" : "ice-leave")}
    </Button>
  </div>
</Dialog>

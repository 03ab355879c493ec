<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import Button from "../../kit/Button.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { confirm } from "../../kit/messages.svelte";
  import type { Session } from "../../kit/session.svelte";
  import { text } from "../../text/ice";
  import type { GameFrame } from "../api";
  import type { Navigation } from "../navigation";

  interface Props {
    session: Session<GameFrame>;
    tutorial: boolean;
    navigation: Navigation;
    share: () => void;
  }
  const { session, tutorial, navigation, share }: Props = $props();
  const { scene, code } = $derived(session.frame.view);

  async function giveUp(): Promise<void> {
    if (await confirm(text.pause.givingUp(session.frame.view))) await session.quit();
  }
</script>

<Dialog title={text.pause.title} close={() => session.resume()}>
  <Button kind="primary" big onclick={() => session.resume()}>{text.pause.resume}</Button>
  {#if scene.hazards}<p class="soft">{text.pause.hazards(scene.hazards)}</p>{/if}
  {#each text.extraRules(scene.thinWalls, scene.polarNight) as [name, rule] (name)}
    <p class="soft"><strong>{name}:</strong> {rule}</p>
  {/each}
  {#if code}<Button icon={Share} onclick={share}>{text.share.title}</Button>{/if}
  <div class="spread">
    <Button onclick={() => navigation.open("rules")}>{text.menu.rules}</Button>
    <Button onclick={() => navigation.open("settings")}>{text.menu.settings}</Button>
  </div>
  <div class="spread">
    {#if !tutorial}<Button onclick={giveUp}>{text.pause.giveUp}</Button>{/if}
    <Button onclick={navigation.pop}>
      {tutorial ? text.pause.leaveTutorial : text.pause.leave}
    </Button>
  </div>
</Dialog>

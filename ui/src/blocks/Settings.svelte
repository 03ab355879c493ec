<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import User from "@lucide/svelte/icons/user";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import { ask, confirm, notify } from "../kit/messages.svelte";
  import { player } from "../kit/player.svelte";
  import Screen from "../kit/Screen.svelte";
  import SharedSettings from "../kit/SharedSettings.svelte";
  import Switch from "../kit/Switch.svelte";
  import { text as blocks } from "../text/blocks";
  import { tutorial } from "../text/blocks-guide";
  import { call, report, settings } from "./api";
  import NameDialog from "./NameDialog.svelte";
  import type { ScreenProps } from "./navigation.svelte";

  const { navigation }: ScreenProps = $props();
  const text = blocks.settings;

  let naming = $state(false);
  const named = (): void => void (naming = false);

  async function teach(): Promise<void> {
    const answers = [{ value: "yes", label: tutorial.accept, kind: "primary" as const }];
    if (await ask({ ...tutorial.offer(false), answers })) await navigation.startTutorial(false);
  }

  async function reset(): Promise<void> {
    if (await confirm(text.resetQuestion)) {
      await call("blocks_reset").then(() => notify(text.resetDone), report);
    }
  }
</script>

<Screen title={text.title} back={navigation.pop}>
  <Link
    icon={User}
    end={Pencil}
    title={blocks.name.label}
    detail={player.name ?? text.noName}
    onclick={() => (naming = true)}
  />
  <div class="card">
    <Switch
      label={text.tapTwice}
      detail={text.tapTwiceDetail}
      bind:checked={settings.bound.tapTwice}
    />
  </div>
  <div class="spread">
    <Button icon={GraduationCap} onclick={teach}>{tutorial.title}</Button>
    <Button icon={BookOpen} onclick={() => navigation.open("instructions")}>
      {blocks.menu.instructions}
    </Button>
  </div>
  <SharedSettings />
  <Button icon={Trash} onclick={reset}>{text.reset}</Button>
</Screen>

{#if naming}<NameDialog close={named} />{/if}

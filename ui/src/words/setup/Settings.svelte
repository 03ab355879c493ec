<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../../kit/Button.svelte";
  import { confirm, notify } from "../../kit/messages.svelte";
  import Screen from "../../kit/Screen.svelte";
  import SharedSettings from "../../kit/SharedSettings.svelte";
  import Switch from "../../kit/Switch.svelte";
  import { text as words } from "../../text/words";
  import { call, report, settings } from "../api";
  import type { ScreenProps } from "../navigation.svelte";
  import Setup from "./Setup.svelte";
  import Weights from "./Weights.svelte";

  const { navigation }: ScreenProps = $props();
  const text = words.settings;

  const helps = [
    { key: "helpWordsLeft", label: text.wordsLeft, detail: undefined },
    { key: "helpFade", label: text.fade, detail: text.fadeDetail },
    { key: "helpHints", label: text.hints, detail: text.hintsDetail },
  ] as const;

  async function reset(): Promise<void> {
    if (await confirm({ title: text.resetTitle, body: text.resetBody, action: text.resetAction })) {
      await call("words_reset").then(() => notify(text.resetDone), report);
    }
  }
</script>

<Screen title={text.title} back={navigation.pop}>
  <Setup />
  {#if !["hunt", "rush"].includes(settings.value.ruleSet)}
    <div class="card stack">
      <h2>{text.help}</h2>
      <p class="soft">{text.helpDetail}</p>
      {#each helps as { key, label, detail } (key)}
        <Switch {label} {detail} bind:checked={settings.bound[key]} />
      {/each}
    </div>
  {/if}
  {#if settings.value.ruleSet === "classic"}<Weights />{/if}
  <SharedSettings />
  <Button icon={Trash} onclick={reset}>{text.reset}</Button>
</Screen>

<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { player, setPlayerName } from "../kit/player.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../text";
  import { describe } from "./api";

  const { close }: { close: () => void } = $props();
  const LONGEST = 16;

  let typed = $state(player.name ?? "");
  let error = $state.raw<{ name: string; reason: string }>();
  const name = $derived(typed.replace(/\p{Cc}/gu, " ").trim());
  const length = $derived([...new Intl.Segmenter().segment(name)].length);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (length > LONGEST) return;
    try {
      await setPlayerName(name);
      close();
    } catch (caught) {
      error = { name, reason: describe(caught) };
    }
  }
</script>

<Dialog title={t("blocks-player-title")} {close}>
  <form class="stack" {onsubmit}>
    <TextField
      label={t("blocks-player-label")}
      bind:value={typed}
      detail={t("blocks-player-detail", { longest: LONGEST })}
      error={length > LONGEST
        ? t("blocks-player-too-long", { length, longest: LONGEST })
        : error?.name === name
          ? error.reason
          : null}
    />
    <div class="spread">
      <Button onclick={() => close()}>{t("app-cancel")}</Button>
      <Button kind="primary" type="submit">{t("blocks-player-save")}</Button>
    </div>
  </form>
</Dialog>

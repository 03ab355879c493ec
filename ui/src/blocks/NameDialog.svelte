<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { player, setPlayerName } from "../kit/player.svelte";
  import TextField from "../kit/TextField.svelte";
  import { text as blocks } from "../text/blocks";
  import { text as shell } from "../text/shell";
  import { describe } from "./api";

  const { close }: { close: () => void } = $props();
  const text = blocks.name;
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

<Dialog title={text.title} {close}>
  <form class="stack" {onsubmit}>
    <TextField
      label={text.label}
      bind:value={typed}
      detail={text.detail(LONGEST)}
      error={length > LONGEST
        ? text.tooLong(length, LONGEST)
        : error?.name === name
          ? error.reason
          : null}
    />
    <div class="spread">
      <Button onclick={() => close()}>{shell.cancel}</Button>
      <Button kind="primary" type="submit">{text.save}</Button>
    </div>
  </form>
</Dialog>

<script lang="ts">
  import type { Repair } from "../bindings/data";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { inBrowser } from "../kit/platform";
  import { text as data } from "../text/data";
  import { text as shell } from "../text/shell";
  import Path from "./Path.svelte";

  interface Props {
    notice: Repair;
    close: () => void;
  }
  const { notice, close }: Props = $props();
  const text = data.repaired;
</script>

<Dialog title={text.title(notice)} {close}>
  <p>{text.story(notice)}</p>
  {#if notice.setAside && !inBrowser}<Path label={text.setAside} path={notice.setAside} />{/if}
  <Button kind="primary" onclick={close}>{shell.continue}</Button>
</Dialog>

<!-- Shows a code to pass on to someone, with a button that copies it. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import { text } from "../text/shell";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    body: string;
    code: string;
    close: () => void;
  }
  const { title, body, code, close }: Props = $props();

  let shown: HTMLElement;
  let copied = $state<boolean>();

  async function copy(): Promise<void> {
    getSelection()?.selectAllChildren(shown);
    try {
      await navigator.clipboard.writeText(code);
      copied = true;
    } catch {
      // Some web views have no clipboard API, or refuse it, and still copy a selection.
      copied = document.execCommand("copy");
    }
  }
</script>

<Dialog {title} {close}>
  <p>{body}</p>
  <code bind:this={shown}>{code}</code>
  {#if copied === false}<p role="alert">{text.copyFailed}</p>{/if}
  <div class="spread" aria-live="polite">
    <Button onclick={() => close()}>{text.close}</Button>
    <Button kind="primary" icon={copied ? Check : Copy} onclick={copy}>
      {copied ? text.copied : text.copy}
    </Button>
  </div>
</Dialog>

<style>
  code {
    padding: 0.8em 0.5em;
    border-radius: 0.75em;
    background: var(--well);
    font: inherit;
    font-weight: 600;
    letter-spacing: 0.04em;
    text-align: center;
    user-select: all;
  }
</style>

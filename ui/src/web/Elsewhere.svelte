<!-- Covers a tab while another has the games. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { text } from "../text/web";
  import { status } from "./status.svelte";
  import { askForTurn } from "./tabs";
</script>

{#if status.isElsewhere}
  <Dialog title={text.elsewhere.title} close={() => {}}>
    <p>{text.elsewhere.body}</p>
    <Button kind="primary" onclick={askForTurn}>{text.elsewhere.action}</Button>
  </Dialog>
{/if}

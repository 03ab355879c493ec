<!-- Covers a tab while another has the games. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { showing } from "../kit/showing.svelte";
  import { t } from "../text";
  import { SECOND_WINDOW, status } from "./status.svelte";
  import { askForTurn } from "./tabs";

  const { arrivedAt }: { arrivedAt: string } = $props();

  $effect(() => void (showing.isElsewhere = status.isElsewhere));
</script>

{#if status.isElsewhere}
  <Dialog title={t("web-elsewhere-title")}>
    <p>{t("web-elsewhere-body")}</p>
    <Button kind="primary" onclick={askForTurn}>{t("web-elsewhere-action")}</Button>
    {#if arrivedAt.startsWith("#/r/")}
      <Button onclick={() => location.replace(SECOND_WINDOW + arrivedAt)}>
        {t("web-elsewhere-screen")}
      </Button>
    {/if}
  </Dialog>
{/if}

<!-- Shown while an export or import is asked for. It appears once the file is chosen. -->
<script lang="ts">
  import type { Progress } from "../bindings/shell";
  import { onAppEvent } from "../kit/app-events.svelte";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { number, percent } from "../kit/format";
  import { report } from "../kit/messages.svelte";
  import Meter from "../kit/Meter.svelte";
  import { t } from "../text";
  import { call } from "./api";

  const { title }: { title: string } = $props();

  let progress = $state.raw<Progress | null>(null);
  $effect(() => onAppEvent("progress", (event) => (progress = event.progress)));

  function cancel(): void {
    call("data_cancel").catch(report);
  }
</script>

{#if progress}
  {const { share, done } = $derived(progress)}
  <Dialog {title} close={cancel}>
    <div
      class="stack"
      role="progressbar"
      aria-label={title}
      aria-valuenow={share === null ? undefined : Math.round(share * 100)}
    >
      {#if share !== null}<Meter {share} />{/if}
      <p class="soft numeric">{share === null ? number(done) : percent(share)}</p>
    </div>
    <Button onclick={cancel}>{t("app-cancel")}</Button>
  </Dialog>
{/if}

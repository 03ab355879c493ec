<!-- Shown while an export or import is asked for. It appears once the file is chosen. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Headway } from "../bindings/data";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { number, percent } from "../kit/format";
  import { report } from "../kit/messages.svelte";
  import Meter from "../kit/Meter.svelte";
  import { text } from "../text/shell";
  import { call } from "./api";

  const { title }: { title: string } = $props();

  let headway = $state.raw<Headway | null>(null);

  onMount(() => {
    const look = async (): Promise<void> => {
      headway = (await call("data_headway").catch(() => null)) ?? headway;
    };
    const timer = setInterval(look, 200);
    return () => clearInterval(timer);
  });

  function cancel(): void {
    call("data_cancel").catch(report);
  }
</script>

{#if headway}
  {const { share, done } = $derived(headway)}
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
    <Button onclick={cancel}>{text.cancel}</Button>
  </Dialog>
{/if}

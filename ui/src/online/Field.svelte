<!-- One line of text that Rust checks before it is kept. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../kit/Button.svelte";
  import TextField from "../kit/TextField.svelte";
  import { describe } from "./api";

  interface Props {
    label: string;
    value: string;
    detail?: string;
    placeholder?: string;
    inputmode?: "url";
    /** Names the button. Without one, leaving the field saves it. */
    action?: string;
    /** Gives the text as it was kept. */
    save: (typed: string) => Promise<string>;
  }
  const { value, action, save, ...field }: Props = $props();

  let typed = $state(untrack(() => value));
  let error = $state<string | null>(null);

  async function keep(event: Event): Promise<void> {
    event.preventDefault();
    if (!action && typed === value) return;
    const sent = typed;
    try {
      const kept = await save(sent);
      if (typed === sent) typed = kept;
    } catch (caught) {
      error = describe(caught);
    }
  }
</script>

<form
  class="stack"
  onsubmit={keep}
  onfocusout={action ? null : keep}
  oninput={() => (error = null)}
>
  <TextField {...field} {error} bind:value={typed} />
  {#if action}<Button type="submit" kind="primary">{action}</Button>{/if}
</form>

<style>
  form {
    align-self: stretch;
    text-align: start;
  }
</style>

<!-- One line of text that Rust checks before it is saved. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { notify } from "../kit/messages.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../text";
  import Action from "./Action.svelte";
  import { describe } from "./api";

  interface Props {
    label: string;
    value: string;
    detail?: string;
    placeholder?: string;
    inputmode?: "url";
    /** Names the button. Without one, leaving the field saves it. */
    action?: string;
    /** Gives the text as it was saved. */
    save: (typed: string) => Promise<string>;
  }
  const { value, action, save, ...field }: Props = $props();
  const id = $props.id();

  let typed = $state(untrack(() => value));
  let error = $state<string | null>(null);
  let shown = true;
  /** What was last sent to be saved. */
  let sent: string | undefined;

  async function commit(): Promise<void> {
    if (!action && (typed === value || typed === sent)) return;
    const trying = (sent = typed);
    try {
      const saved = await save(trying);
      if (typed === trying) typed = saved;
    } catch (caught) {
      error = describe(caught);
      if (!shown) notify(t("online-not-saved", { field: field.label, reason: error }), true);
    }
    sent = undefined;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void commit();
  }

  // Escape and Android's Back leave the screen without leaving the field first.
  onDestroy(() => {
    shown = false;
    if (!action) void commit();
  });
</script>

<form
  {id}
  class="stack"
  {onsubmit}
  onfocusout={action ? null : commit}
  oninput={() => (error = null)}
>
  <TextField {...field} {error} bind:value={typed} />
  {#if action}<Action type="submit" form={id}>{action}</Action>{/if}
</form>

<style>
  form {
    align-self: stretch;
    text-align: start;
  }
</style>

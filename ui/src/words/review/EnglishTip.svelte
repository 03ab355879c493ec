<!-- Suggests the English weights, on the first result of a game that drew with equal ones. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../../kit/Button.svelte";
  import { notify } from "../../kit/messages.svelte";
  import { text as words } from "../../text/words";
  import { call, fail, settings } from "../api";

  const text = words.result;
  const { englishSuggested, weights } = settings.value;
  let shown = $state(!englishSuggested && weights.every((weight) => weight === 1));

  $effect(() => {
    if (shown) untrack(() => void settings.set({ englishSuggested: true }));
  });

  async function accept(): Promise<void> {
    await settings.set({ weights: await call("words_english_weights") });
    shown = false;
    notify(text.englishChosen);
  }
</script>

{#if shown}
  <div class="card stack">
    <p><strong>{text.englishTitle}</strong> {text.englishBody}</p>
    <div class="spread">
      <Button onclick={() => accept().catch(fail)}>{text.englishAccept}</Button>
      <Button kind="quiet" onclick={() => (shown = false)}>{text.englishDecline}</Button>
    </div>
  </div>
{/if}

<style>
  .card {
    border-color: transparent;
    background: var(--accent-soft);
    font-size: 0.95em;
  }
</style>

<script lang="ts">
  import { t } from "../text";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";
  import { messages } from "./messages.svelte";

  $effect(() => {
    if (!messages.toast) return;
    const timer = setTimeout(() => (messages.toast = null), messages.toast.bad ? 7000 : 3000);
    return () => clearTimeout(timer);
  });

  function cancel(): void {
    const { question } = messages;
    question?.settle(null);
    question?.oncancel?.();
  }
</script>

{#each messages.question ? [messages.question] : [] as question (question)}
  <Dialog title={question.title} close={cancel}>
    {#if question.body}<p>{question.body}</p>{/if}
    <div class="spread">
      <Button onclick={cancel}>{question.cancel ?? t("app-cancel")}</Button>
      {#each question.answers as answer (answer.value)}
        <Button kind={answer.kind} onclick={() => question.settle(answer.value)}>
          {answer.label}
        </Button>
      {/each}
    </div>
  </Dialog>
{/each}

<div class="toasts" role="alert">
  {#key messages.toast}
    {#if messages.toast}
      <p class={{ bad: messages.toast.bad }}>{messages.toast.text}</p>
    {/if}
  {/key}
</div>

<div class="visually-hidden" role="status">
  {#key messages.spoken}<span>{messages.spoken.text}</span>{/key}
</div>

<style>
  .toasts {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + var(--gutter)) var(--gutter) auto;
    z-index: 20;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .toasts p {
    max-width: 30rem;
    padding: 0.7em 1.1em;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font-weight: 550;
    box-shadow: var(--shadow);
    animation: drop 0.2s ease-out;
  }
  .toasts .bad {
    background: var(--bad);
    color: var(--on-accent);
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-0.75rem);
    }
  }
</style>

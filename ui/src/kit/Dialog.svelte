<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { onBack } from "./back.svelte";

  interface Props {
    title: string;
    /** Called for Escape and Back. The owner then stops showing it. Without this, they go past it. */
    close?: () => void;
    children: Snippet;
  }
  const { title, close, children }: Props = $props();
  const id = $props.id();

  if (untrack(() => close)) onBack(() => close?.());

  /** Chrome on Android gives Back to an open dialog, and not to the history. */
  function oncancel(event: Event): void {
    event.preventDefault();
    if (event.target === event.currentTarget) close?.();
  }

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog aria-labelledby={id} closedby={close ? null : "none"} {oncancel} {@attach show}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    --safe-x: max(env(safe-area-inset-left), env(safe-area-inset-right));
    --safe-y: max(env(safe-area-inset-top), env(safe-area-inset-bottom));
    width: 26rem;
    max-width: calc(100% - 2 * (var(--gutter) + var(--safe-x)));
    max-height: calc(100% - 2 * (var(--gutter) + var(--safe-y)));
    padding: calc(var(--gap) * 1.75);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.25);
    background: var(--card);
    color: inherit;
    /* Not the smaller text of a play screen that opens it. */
    font-size: 1rem;
    box-shadow: var(--shadow);
    scroll-padding-bottom: calc(var(--touch) * 2);
    animation: rise 0.16s ease-out;
  }
  dialog::backdrop {
    background: rgb(12 14 20 / 0.55);
  }
  .stack {
    gap: calc(var(--gap) * 1.25);
  }
  h2 {
    font-size: min(1.35rem, max(22px, 8vmin));
  }
  /* The closing buttons stay in view while the rest scrolls behind them. */
  .stack > :global(.spread:last-child),
  .stack > :global(form:last-child > .spread:last-child),
  .stack > :global(:not(button) + button:last-child) {
    position: sticky;
    bottom: 0;
    z-index: 1;
    font-size: min(1em, max(16px, 6vmin));
    box-shadow:
      var(--relief, 0 0 transparent),
      0 calc(var(--gap) * 1.25) 0 calc(var(--gap) * 1.75) var(--card);
  }
  .stack :global(.spread) {
    background: var(--card);
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.5rem) scale(0.97);
    }
  }
</style>

<!-- A card over the board. It never covers the score. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    good?: boolean;
    /** The player asked for this card, so its main button may take the focus. */
    invited?: boolean;
    children: Snippet;
  }
  const { title, good = false, invited = false, children }: Props = $props();
  const id = $props.id();

  // Otherwise the card itself takes it, so that a Space meant for the board presses nothing.
  function focus(card: HTMLElement): void {
    const main = invited && card.querySelector<HTMLElement>(".primary");
    (main || card).focus({ preventScroll: true });
  }
</script>

<div class="room">
  <section class="card stack" aria-labelledby={id} tabindex="-1" {@attach focus}>
    <h2 {id} class={{ good }}>{title}</h2>
    {@render children()}
  </section>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
    z-index: 2;
    min-width: var(--card-room, 0);
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  /* Higher than the middle, to leave the last blocks in view. */
  .room::before,
  .room::after {
    content: "";
    flex: 1;
  }
  .room::after {
    flex: 2.2;
  }
  section {
    width: min(100%, 21em);
    min-height: 0;
    overflow-y: auto;
    border-radius: 1.3em;
    outline: none;
    box-shadow: var(--shadow);
    text-align: center;
    animation: rise 0.28s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  section > :global(*) {
    flex-shrink: 0;
  }
  h2 {
    font-size: 1.5em;
  }
  .good {
    color: var(--good);
  }
  @media (max-height: 360px) {
    section {
      gap: calc(var(--gap) / 2);
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1em) scale(0.9);
    }
  }
</style>

<!-- Three stars. One that is won is solid, and one that isn't is an outline. -->
<script lang="ts">
  import { t } from "../../text";

  interface Props {
    won: number;
    /** They land one after another. */
    grand?: boolean;
  }
  const { won, grand = false }: Props = $props();
  const STAR = "M12 2l3.1 6.4 7 1-5.1 4.9 1.2 7L12 18l-6.2 3.3 1.2-7L1.9 9.4l7-1z";
</script>

<span class={["stars", { grand }]} role="img" aria-label={t("blocks-stars", { won, count: 3 })}>
  {#each { length: 3 }, place}
    <span class="star" style:--place={place}>
      <svg viewBox="0 0 24 24"><path d={STAR} /></svg>
      {#if place < won}<svg class="won" viewBox="0 0 24 24"><path d={STAR} /></svg>{/if}
    </span>
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    justify-content: center;
    align-items: flex-end;
  }
  .star {
    position: relative;
    width: 1em;
    height: 1em;
  }
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.4;
    stroke-linejoin: round;
  }
  .won {
    fill: #ffc53d;
    stroke: #8a5a00;
    animation: land 0.4s cubic-bezier(0.3, 1.5, 0.6, 1) backwards;
  }
  .grand {
    gap: 0.08em;
    padding-top: 0.15em;
    font-size: clamp(34px, 8vh, 64px);
  }
  .grand .star:nth-child(2) {
    font-size: 1.3em;
    margin-bottom: 0.08em;
  }
  .grand .won {
    animation-delay: calc(0.25s + var(--place) * 0.3s);
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2.4) rotate(-50deg);
    }
  }
</style>

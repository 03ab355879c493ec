<!-- A medal comes down over the field once the flare has burst. The ending keeps a copy. -->
<script lang="ts">
  import type { IceMedal } from "../../bindings/ice";
  import { t } from "../../text";
  import Medal from "../art/Medal.svelte";

  const { medal }: { medal: IceMedal } = $props();
</script>

<div class="ceremony" aria-hidden="true">
  <div class="rays"></div>
  {#each { length: 14 }, spark (spark)}
    <i style:--turn="{spark * 25.7}deg" style:--reach="{1.7 + (spark % 3) * 0.5}em"></i>
  {/each}
  <div class="medal"><Medal {medal} size="3em" /></div>
  <strong>{t("ice-medal", { medal })}</strong>
</div>

<style>
  .ceremony {
    --from: 1.7s;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    background: rgb(8 20 50 / 0.72);
    font-size: min(4.5rem, 11vmin);
    opacity: 0;
    pointer-events: none;
    animation: stay 3.2s var(--from);
  }
  .ceremony > * {
    grid-area: 1 / 1;
  }
  .rays {
    width: 6em;
    height: 6em;
    margin: -3em;
    border-radius: 50%;
    background: repeating-conic-gradient(#ffe9ad66 0 10deg, transparent 0 30deg);
    -webkit-mask-image: radial-gradient(closest-side, black 30%, transparent);
    mask-image: radial-gradient(closest-side, black 30%, transparent);
    animation: wheel 2.8s calc(var(--from) + 0.4s) linear both;
  }
  .medal {
    margin-top: -0.6em;
    transform-origin: top;
    animation: land 0.9s var(--from) ease-out both;
  }
  strong {
    color: white;
    font-size: 0.5em;
    transform: translateY(3.2em);
    animation: stay 2.7s calc(var(--from) + 0.5s);
    opacity: 0;
  }
  i {
    width: 0.16em;
    height: 0.16em;
    background: #ffd75e;
    opacity: 0;
    animation: spark 0.9s calc(var(--from) + 0.4s) ease-out;
  }
  @keyframes stay {
    8%,
    88% {
      opacity: 1;
    }
  }
  @keyframes land {
    from {
      transform: translateY(-130%) rotate(-14deg);
      animation-timing-function: ease-in;
    }
    42% {
      transform: translateY(4%) rotate(9deg) scale(1.08);
    }
    70% {
      transform: rotate(-4deg);
    }
  }
  @keyframes wheel {
    from {
      transform: scale(0);
    }
    10% {
      transform: rotate(6deg);
    }
    to {
      transform: rotate(60deg);
    }
  }
  @keyframes spark {
    from {
      transform: rotate(var(--turn)) translateX(0.8em) rotate(45deg);
    }
    0%,
    60% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateX(var(--reach)) rotate(225deg);
    }
  }
</style>

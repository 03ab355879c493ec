<!-- A puzzle's medal. Bronze has one pip, silver two and gold three. -->
<script lang="ts">
  import { medalName } from "./results";

  const { won, grand = false }: { won: number; grand?: boolean } = $props();
  const METALS = [
    ["#eba674", "#8a4a1c"],
    ["#d5dbe6", "#5b6478"],
    ["#ffcd42", "#8a5a00"],
  ];
  const [face, edge] = $derived(METALS[won - 1] ?? []);
</script>

{#if face}
  {#key won}
    <svg class={{ grand }} viewBox="0 0 40 48" role="img" aria-label={medalName(won)}>
      <path d="M6 0h11l7 18h-9z" fill="#2b5cc2" />
      <path d="M34 0H23l-7 18h9z" fill="#f8644f" />
      <circle cx="20" cy="31" r="15.5" fill={face} stroke={edge} stroke-width="2" />
      {#each { length: won }, pip}
        <path d="M{20 + (pip - (won - 1) / 2) * 8} 25l3.5 6-3.5 6-3.5-6z" fill={edge} />
      {/each}
    </svg>
  {/key}
{/if}

<style>
  svg {
    height: 1.2em;
    transform-origin: top;
    animation: swing 0.8s ease-out backwards;
  }
  .grand {
    height: clamp(30px, 9vh, 88px);
    animation-delay: 0.25s;
  }
  @keyframes swing {
    0% {
      opacity: 0;
      transform: translateY(-40%) rotate(35deg) scale(1.5);
    }
    35% {
      opacity: 1;
      transform: rotate(-18deg);
    }
    68% {
      transform: rotate(8deg);
    }
  }
</style>

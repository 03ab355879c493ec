<!-- An item, 24 across. -->
<script lang="ts">
  import type { Item } from "../../bindings/ice";

  const { item }: { item: Item } = $props();
</script>

<g stroke="#27313f" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">
  {#if item === "pistol"}
    <path d="M-4-1v5h4a3 3 0 0 0 3-3v-2" fill="none" />
    <path d="M-8-2h6l-2 11.5h-7z" fill="#8a4b26" />
    <path d="M-10-9l3 2h15v6.5h-17z" fill="#f2622e" />
    <rect x="7" y="-8.2" width="4" height="8.8" rx="1.2" fill="#ffc53d" />
  {:else if item === "flare"}
    <g transform="rotate(35)">
      <path d="M0-13c3 3 5 5 4 8l-4 2-4-2c-1-3 3-4 4-8z" fill="#ffc53d" />
      <rect x="-3.5" y="-4" width="7" height="16" rx="1.5" fill="#e23a34" />
      <path d="M-3.5 1h7v4h-7z" fill="white" />
    </g>
  {:else if item === "cartridge"}
    <g transform="rotate(-20)">
      <path d="M-5 3v-10a5 4 0 0 1 10 0v10z" fill="#b0308a" />
      <path d="M-5 2h10v6h1.5v2.5h-13v-2.5h1.5z" fill="#ffc53d" />
      <path d="M-2-7v6" stroke="#f3b5df" />
    </g>
  {:else if item === "shovel"}
    <g transform="rotate(40)">
      <path d="M-1.3-9h-2.7v-3h8v3h-2.7v11h-2.6z" fill="#b9793f" />
      <path d="M-5.5 1h11v5c0 4-3 6-5.5 7-2.5-1-5.5-3-5.5-7z" fill="#b8c4d2" />
    </g>
  {:else if item === "rope"}
    {#each [["#27313f", 4.4], ["#e0ac5e", 2.4]] as const as [stroke, width] (stroke)}
      <path
        d="M-1 5c-12 0-11-14 1-14s13 14 0 14c-7 0-7-9 0-9 6 0 4 8 0 9-3 2-1 6 8 5"
        fill="none"
        {stroke}
        stroke-width={width}
      />
    {/each}
  {:else if item === "wetsuit"}
    <path
      d="M-3-11h6l5 3 3 9-3 1-3-6v6l1 9h-4.5l-1.5-8-1.5 8h-4.5l1-9v-6l-3 6-3-1 3-9z"
      fill="#3b5a9a"
    />
    <path d="M0-9v8M-4-5h8" stroke="#ffc53d" stroke-width="1.6" />
  {:else}
    <path d="M-11 0c4-8 12-8 16-2l6-4-2 6 2 6-6-4c-4 6-12 6-16-2z" fill="#f59276" />
    <path d="M-4-4q2 4 0 8M-7.2-1v.1" fill="none" stroke-width="1.3" />
  {/if}
</g>

<!-- An igloo in the manner of the other line icons. -->
<script lang="ts">
  import type { LucideProps } from "@lucide/svelte";

  const { size = 24 }: LucideProps = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
  <path
    d="M2 19v-3a10 11 0 0 1 20 0v3zM9 19v-2a3 3 0 0 1 6 0v2M4 10.5h16M12 5v5"
    fill="none"
    stroke="currentColor"
    stroke-width="2"
    stroke-linejoin="round"
  />
</svg>

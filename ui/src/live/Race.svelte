<!-- The race against computers, which needs no network. -->
<script lang="ts">
  import Visiting from "./Visiting.svelte";

  const { back }: { back: () => void } = $props();

  let attempt = $state({});
</script>

{#key attempt}<Visiting visit={null} {back} again={() => (attempt = {})} />{/key}

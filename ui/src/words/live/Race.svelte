<!-- The way from Words' menu to a race against computers. -->
<script lang="ts">
  import { onBack } from "../../kit/back.svelte";
  import Load from "../../kit/Load.svelte";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();

  // For as long as it loads, or if it fails to.
  onBack(() => navigation.pop());
</script>

<Load from={() => import("../../live/Race.svelte")}>
  {#snippet children({ default: Race })}<Race back={navigation.pop} />{/snippet}
</Load>

<!-- The way from Words' menu to a race against computers. -->
<script lang="ts">
  import Load from "../../kit/Load.svelte";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
</script>

<Load from={() => import("../../live/Race.svelte")} back={navigation.pop}>
  {#snippet children({ default: Race })}<Race back={navigation.pop} />{/snippet}
</Load>

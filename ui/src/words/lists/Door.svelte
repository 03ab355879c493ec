<!-- The screens of the player's own lists, which load only when they are opened. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Load from "../../kit/Load.svelte";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
  const screen = untrack(() => navigation.top);
</script>

<Load from={() => import("./screens")} back={navigation.pop}>
  {#snippet children({ List, Lists, NewList })}
    {#if screen.kind === "list"}
      <List {navigation} {screen} />
    {:else if screen.kind === "newList"}
      <NewList {navigation} />
    {:else}
      <Lists {navigation} />
    {/if}
  {/snippet}
</Load>

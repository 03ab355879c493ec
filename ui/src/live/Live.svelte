<script lang="ts" module>
  export const screens = { menu: true, race: true };
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import type { GameProps } from "../kit/game";
  import Load from "../kit/Load.svelte";
  import { Stack } from "../kit/stack.svelte";
  import Door from "./Door.svelte";
  import { guest } from "./guest.svelte";
  import Menu from "./Menu.svelte";
  import { enter, type Screen } from "./navigation";
  import Race from "./Race.svelte";
  import Visiting from "./Visiting.svelte";

  const { leave }: GameProps = $props();
  const navigation = untrack(() => new Stack<Screen>({ kind: "menu" }, leave));
</script>

<Load from={() => guest.load()} back={leave}>
  {#each [navigation.top] as screen (screen)}
    {#if screen.kind !== "room"}
      {#if screen.kind === "race"}<Race back={navigation.pop} />{:else}<Menu {navigation} />{/if}
    {:else if "secret" in screen}
      {const { kind, room, server } = $derived(screen)}
      <Visiting
        visit={screen}
        back={navigation.pop}
        again={(isGone) =>
          isGone ? navigation.replace({ kind, room, server }) : enter(navigation, screen)}
      />
    {:else}
      <Door {navigation} address={screen} />
    {/if}
  {/each}
</Load>

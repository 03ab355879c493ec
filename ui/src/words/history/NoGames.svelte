<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Button from "../../kit/Button.svelte";
  import Empty from "../../kit/Empty.svelte";
  import { text as words } from "../../text/words";
  import { settings } from "../api";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
  const text = words.history;
</script>

{#if Object.values(navigation.filter).some((value) => value !== null)}
  <Empty icon={Trophy} title={text.noMatches} detail={text.noMatchesDetail} />
{:else}
  <Empty icon={Trophy} title={text.noGames} detail={text.noGamesDetail}>
    <Button
      kind="primary"
      onclick={() => navigation.start({ kind: "preferred", ruleSet: settings.value.ruleSet })}
    >
      {words.menu.play}
    </Button>
  </Empty>
{/if}

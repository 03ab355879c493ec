<!-- A button that opens a board. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { LeaderboardId } from "../bindings/online";
  import Button from "../kit/Button.svelte";
  import { t } from "../text";
  import Leaderboard from "./Leaderboard.svelte";
  import LeaderboardDialog from "./LeaderboardDialog.svelte";

  const { board }: { board: LeaderboardId } = $props();
  let open = $state(false);
</script>

<Button icon={Trophy} onclick={() => (open = true)}>{t("online-title")}</Button>
{#if open}
  <LeaderboardDialog close={() => (open = false)}><Leaderboard {board} /></LeaderboardDialog>
{/if}

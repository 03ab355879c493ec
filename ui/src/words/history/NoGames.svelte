<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Button from "../../kit/Button.svelte";
  import Empty from "../../kit/Empty.svelte";
  import { t } from "../../text";
  import { settings } from "../api";
  import type { ScreenProps } from "../navigation.svelte";

  const { navigation }: ScreenProps = $props();
</script>

{#if Object.values(navigation.filter).some((value) => value !== null)}
  <Empty
    icon={Trophy}
    title={t("words-history-no-matches")}
    detail={t("words-history-no-matches-detail")}
  />
{:else}
  <Empty
    icon={Trophy}
    title={t("words-history-no-games")}
    detail={t("words-history-no-games-detail")}
  >
    <Button
      kind="primary"
      onclick={() =>
        navigation.start(
          { kind: "preferred", ruleSet: settings.value.ruleSet },
          { vocabulary: navigation.shown },
        )}
    >
      {t("words-menu-play")}
    </Button>
  </Empty>
{/if}

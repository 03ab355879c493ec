<script lang="ts">
  import Paged from "../../kit/Paged.svelte";
  import Screen from "../../kit/Screen.svelte";
  import { t } from "../../text";
  import { call } from "../api";
  import type { ScreenProps } from "../navigation.svelte";
  import Filters from "./Filters.svelte";
  import GameList from "./GameList.svelte";
  import NoGames from "./NoGames.svelte";

  const { navigation }: ScreenProps = $props();
</script>

<Screen title={t("words-records")} back={navigation.pop}>
  <Filters {navigation} />
  <Paged
    from={(page) =>
      call("words_records", {
        filter: { ...navigation.filter },
        page,
        vocabulary: navigation.shown,
      })}
  >
    {#snippet children(games)}<GameList {navigation} {games} ranked />{/snippet}
    {#snippet empty()}<NoGames {navigation} />{/snippet}
  </Paged>
</Screen>

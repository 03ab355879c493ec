<!-- A board from someone's own list, as a link brought it. -->
<script lang="ts">
  import type { SharedList } from "../../bindings/lists";
  import Link from "../../kit/Link.svelte";
  import Load from "../../kit/Load.svelte";
  import MainAction from "../../kit/MainAction.svelte";
  import { t } from "../../text";
  import Art from "../Art.svelte";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";
  import { call, describe, report } from "./api";

  const { navigation, code }: ScreenProps & { code: string } = $props();

  const follow = (keep: boolean): Promise<SharedList> =>
    call("words_list_follow", { text: code, keep });

  async function keep(then: (shared: SharedList) => unknown): Promise<void> {
    const shared = await follow(true);
    await vocabularies.load();
    await then(shared);
  }

  const play = ({ list, board }: SharedList): Promise<void> =>
    navigation.start({ kind: "lesson", list: list.id, board });
  const show = ({ list: { id } }: SharedList): void =>
    navigation.push({ kind: "list", id, round: 0 });
</script>

<Load from={() => follow(false).catch(describe)}>
  {#snippet children(shared)}
    {#if typeof shared === "string"}
      <p class="warning" role="alert">{shared}</p>
    {:else}
      <div class="card stack">
        <span class="game-art"><Art /></span>
        <h2>{shared.list.name}</h2>
        <p>{t("lists-invitation", { hidden: shared.hidden })}</p>
      </div>
      <MainAction onclick={() => keep(play).catch(report)}>{t("lists-play")}</MainAction>
      <Link
        title={t("lists-whole")}
        detail={t("lists-words", { count: shared.list.count })}
        onclick={() => keep(show).catch(report)}
      />
    {/if}
  {/snippet}
</Load>

<style>
  .card {
    align-items: center;
    padding-block: clamp(var(--gap), 4vh, 2.5rem);
    text-align: center;
    text-wrap: balance;
  }
  .game-art {
    width: min(20vh, 11rem);
    rotate: -3deg;
  }
  h2 {
    font-size: min(1.9rem, 10vw);
    overflow-wrap: anywhere;
  }
</style>

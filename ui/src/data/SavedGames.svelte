<!-- Every game in progress. A game's own menu offers only the last played of each mode. -->
<script lang="ts">
  import Inbox from "@lucide/svelte/icons/inbox";
  import Play from "@lucide/svelte/icons/play";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { SavedGame } from "../bindings/shell";
  import Button from "../kit/Button.svelte";
  import { shell } from "../kit/command";
  import Empty from "../kit/Empty.svelte";
  import { dateAndTime } from "../kit/format";
  import Link from "../kit/Link.svelte";
  import Load from "../kit/Load.svelte";
  import { confirm, report } from "../kit/messages.svelte";
  import Screen from "../kit/Screen.svelte";
  import { games } from "../shell/games";
  import type { ScreenProps } from "../shell/screen";
  import { t } from "../text";

  const { go, back }: ScreenProps = $props();

  let deletions = $state(0);

  function read(): Promise<[SavedGame[], SavedGame[]]> {
    void deletions;
    return Promise.all([shell("saved_games"), shell("unreadable_games")]);
  }

  async function remove(id: string, name: string): Promise<void> {
    if (
      !(await confirm({
        title: t("data-saved-delete-title"),
        body: t("data-saved-delete-body", { game: name }),
        action: t("data-saved-delete-action"),
      }))
    )
      return;
    await shell("delete_saved_game", { id }).catch(report);
    deletions += 1;
  }
</script>

<Screen title={t("app-in-progress")} {back}>
  <Load live from={read}>
    {#snippet children([saved, unreadable])}
      {#each [...saved, ...unreadable] as one (one.id)}
        {const game = $derived(games.find(({ name }) => name === one.game))}
        {#if game}
          {const name = $derived(game.describe(one))}
          <div style:--accent="var(--{game.name})">
            <Link
              title={name}
              detail={unreadable.includes(one)
                ? t("data-saved-unreadable")
                : dateAndTime(one.playedAt)}
              end={Play}
              onclick={() => go({ kind: "game", game, entryPoint: { kind: "saved", id: one.id } })}
            >
              {#snippet art()}<span class="game-art" aria-hidden="true">
                  <game.art />
                </span>{/snippet}
            </Link>
            <Button
              icon={Trash}
              label={t("data-saved-delete", { game: name })}
              onclick={() => remove(one.id, name)}
            />
          </div>
        {/if}
      {:else}
        <Empty
          icon={Inbox}
          title={t("data-saved-none-title")}
          detail={t("data-saved-none-detail")}
        />
      {/each}
    {/snippet}
  </Load>
</Screen>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
  }
  @media (max-width: 22em) {
    span {
      display: none;
    }
  }
</style>

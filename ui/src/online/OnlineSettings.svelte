<!-- The player's name, the server's address, and leaving the leaderboard. -->
<script lang="ts">
  import type { OnlineSettings } from "../bindings/online";
  import Button from "../kit/Button.svelte";
  import Load from "../kit/Load.svelte";
  import { confirm, notify } from "../kit/messages.svelte";
  import { loadPlayer, player, setPlayerName } from "../kit/player.svelte";
  import { t } from "../text";
  import { call, describe, hasServer } from "./api";
  import CheckedField from "./CheckedField.svelte";
  import { sendWaiting } from "./news.svelte";

  let saved = $state.raw<OnlineSettings | null>(null);
  let deleting = $state(false);

  async function setName(typed: string): Promise<string> {
    const name = await setPlayerName(typed);
    notify(t("online-saved"));
    return name;
  }

  async function setServer(address: string): Promise<string> {
    saved = await call("online_set_server", { address });
    notify(t("online-saved"));
    sendWaiting();
    return saved.server ?? "";
  }

  async function deleteScores(): Promise<void> {
    if (
      !(await confirm({
        title: t("online-delete-question-title"),
        body: t("online-delete-question-body"),
        action: t("online-delete-question-action"),
      }))
    )
      return;
    deleting = true;
    await call("online_delete_scores").then(
      () => notify(t("online-deleted")),
      (caught: unknown) => notify(describe(caught), true),
    );
    deleting = false;
  }
</script>

<div class="card stack">
  <h2>{t("online-title")}</h2>
  <p class="soft">{t("online-privacy")}</p>
  <Load from={() => Promise.all([call("online_settings"), loadPlayer()])}>
    {#snippet children([first])}
      {const now = $derived(saved ?? first)}
      <CheckedField
        label={t("online-name")}
        value={player.name ?? ""}
        placeholder={t("online-anonymous")}
        detail={t("online-name-detail")}
        save={setName}
      />
      <CheckedField
        label={t("online-server")}
        value={now.server ?? ""}
        placeholder={now.defaultServer ?? t("online-server-example")}
        detail={now.defaultServer ? t("online-server-default") : undefined}
        inputmode="url"
        save={setServer}
      />
      {#if hasServer(now)}
        <Button disabled={deleting} onclick={deleteScores}>{t("online-delete")}</Button>
      {/if}
    {/snippet}
  </Load>
</div>

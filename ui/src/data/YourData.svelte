<script lang="ts">
  import DatabaseBackup from "@lucide/svelte/icons/database-backup";
  import Download from "@lucide/svelte/icons/download";
  import Table from "@lucide/svelte/icons/table";
  import Upload from "@lucide/svelte/icons/upload";
  import type { CommandError, Sheet } from "../bindings/data";
  import Button from "../kit/Button.svelte";
  import { errorOf } from "../kit/command";
  import Dialog from "../kit/Dialog.svelte";
  import { describeAppError } from "../kit/errors";
  import Load from "../kit/Load.svelte";
  import { notify, report } from "../kit/messages.svelte";
  import { inBrowser, onPhone } from "../kit/platform";
  import { preferences } from "../kit/preferences.svelte";
  import Screen from "../kit/Screen.svelte";
  import type { ScreenProps } from "../shell/screen";
  import { t } from "../text";
  import { call } from "./api";
  import Path from "./Path.svelte";
  import { describeBackups, describeError, describeImport } from "./wording";
  import Working from "./Working.svelte";

  const { back }: ScreenProps = $props();
  const sheets: Sheet[] = ["wordsRecords", "wordStatistics", "blocksScores", "iceResults"];

  let job = $state<"export" | "import" | "backup" | null>(null);
  let outcome = $state.raw<{ title: string; lines: string[]; leftOut?: number } | null>(null);
  let changes = $state(0);

  /** Buttons stay enabled meanwhile, so that the one pressed keeps the focus. */
  async function run(kind: NonNullable<typeof job>, work: () => Promise<void>): Promise<void> {
    if (job) return;
    job = kind;
    try {
      await work();
    } catch (caught) {
      const error = errorOf<CommandError>(caught);
      if (error.kind === "cancelled") notify(t("data-cancelled"));
      else outcome = { title: t(`data-failed-${kind}`), lines: [describeError(error)] };
    }
    job = null;
    changes += 1;
  }

  function save(sheet: Sheet | null): Promise<void> {
    return run("export", async () => {
      const exported = await call("data_export", { sheet });
      if (!exported) return;
      const done = sheet ? t("data-sheets-done", exported) : t("data-exported", exported);
      if (exported.damaged > 0)
        outcome = { title: done, lines: [t("data-damaged-left-out", { count: exported.damaged })] };
      else notify(done);
    });
  }

  function merge(command: "data_import" | "data_bring_back"): Promise<void> {
    outcome = null;
    return run("import", async () => {
      const imported = await call(command);
      if (!imported) return;
      await preferences.load().catch(report);
      outcome = { ...describeImport(imported), leftOut: imported.leftOut };
    });
  }

  function backUp(): Promise<void> {
    return run("backup", async () => {
      await call("data_back_up");
      notify(t("data-backups-done"));
    });
  }
</script>

<Screen title={t("app-data")} {back}>
  <div class="card stack">
    <h2>{t("data-move-title")}</h2>
    <p>{t("data-move-about")}</p>
    <div class="spread">
      <Button kind="primary" icon={Upload} onclick={() => save(null)}>{t("data-export")}</Button>
      <Button icon={Download} onclick={() => merge("data_import")}>{t("data-import")}</Button>
    </div>
  </div>

  <div class="card stack">
    <h2>{t("data-sheets-title")}</h2>
    <p>{t("data-sheets-about")}</p>
    <div class="columns" style:--column="14rem">
      {#each sheets as sheet (sheet)}
        <Button icon={Table} onclick={() => save(sheet)}>{t(`data-sheet-${sheet}`)}</Button>
      {/each}
    </div>
  </div>

  <div class="card stack">
    <h2>{t("data-backups-title")}</h2>
    <p>{t("data-backups-about")}</p>
    <Load live from={() => (void changes, call("data_status"))}>
      {#snippet children(status)}
        <p class="soft">{describeBackups(status)}</p>
        {#if status.backupError}<p class="warning">
            {t("data-backups-error", { reason: describeAppError(status.backupError) })}
          </p>{/if}
        {#if !onPhone && !inBrowser}<Path
            label={t("data-backups-folder")}
            path={status.folder}
          />{/if}
      {/snippet}
    </Load>
    <Button icon={DatabaseBackup} aria-disabled={job === "backup"} onclick={backUp}>
      {job === "backup" ? t("data-working-backup") : t("data-backups-now")}
    </Button>
  </div>
</Screen>

{#if outcome}
  <Dialog title={outcome.title} close={() => (outcome = null)}>
    {#each outcome.lines as line (line)}<p class="selectable">{line}</p>{/each}
    {#if outcome.leftOut}
      <Button onclick={() => merge("data_bring_back")}>
        {t("data-bring-back", { count: outcome.leftOut })}
      </Button>
    {/if}
    <Button kind="primary" autofocus onclick={() => (outcome = null)}>{t("app-close")}</Button>
  </Dialog>
{:else if job === "export" || job === "import"}
  <Working title={t(`data-working-${job}`)} />
{/if}

// Says what came of an import, a backup or a repair.
import type { CommandError, DataStatus, Imported, Repair } from "../bindings/data";
import { describeAppError } from "../kit/errors";
import { dateAndTime } from "../kit/format";
import { t } from "../text";

const COUNTS = [
  "added",
  "updated",
  "settings",
  "lists",
  "known",
  "forked",
  "sharesAMode",
  "leftOut",
] as const;

export function describeImport(done: Imported): { title: string; lines: string[] } {
  const lines = COUNTS.filter((name) => done[name]).map((name) =>
    t(`data-imported-${name}`, { count: Number(done[name]) }),
  );
  const changes = done.added + done.updated + done.forked + done.settings + done.lists;
  return {
    title: t(changes > 0 ? "data-imported" : "data-nothing-new"),
    lines: lines.length > 0 ? lines : [t("data-no-games")],
  };
}

export function describeBackups({ games, backedUpAt }: DataStatus): string {
  if (backedUpAt === null) return t("data-backups-none", { games });
  return t("data-backups-last", { games, when: dateAndTime(backedUpAt) });
}

export function describeRepair({ setAside, backupAt, loss }: Repair): string {
  const file = setAside ? "damaged" : "missing";
  if (loss.kind === "nothing") return t("data-repaired-whole", { file });
  const [lost, count] =
    loss.kind === "games" ? (["games", loss.count] as const) : (["moves", 0] as const);
  if (backupAt === null) return t(`data-repaired-${lost}`, { file, count });
  return t(`data-repaired-${lost}-since`, { file, count, when: dateAndTime(backupAt) });
}

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "notAnExport":
    case "exportTooNew":
    case "cutShort":
    case "notUtf8":
    case "working":
      return t(`data-error-${error.kind}`);
    case "tooLarge":
      return t("data-error-tooLarge", error);
    case "partTooLarge":
      return t("data-error-partTooLarge", error);
    case "settingsTooLarge":
      return t("data-error-settingsTooLarge", error);
    case "tooManyForks":
      return t("data-error-tooManyForks", error);
    case "badGame":
      return t("data-error-badGame", error);
    case "malformed":
      if (error.line === null) return t("data-error-malformed");
      return t("data-error-malformed-at", { line: error.line });
    case "file":
      return error.reason === "diskFull" || error.reason === "readOnly"
        ? t(`data-error-${error.reason}`)
        : t("data-error-file", error);
    case "cancelled":
      return t("data-cancelled");
    default:
      return describeAppError(error);
  }
}

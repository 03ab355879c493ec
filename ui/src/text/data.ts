import type {
  CommandError,
  Exported,
  Fault,
  Imported,
  Keeping,
  Notice,
  Sheet,
} from "../bindings/data";
import { count, dateAndTime, number } from "../kit/format";
import { describeFault } from "./shell";

const sheets: Record<Sheet, string> = {
  wordsRecords: "Words records",
  wordStatistics: "Word statistics",
  blocksScores: "Destructo-Block scores",
  iceResults: "Ice Field results",
};

export const text = {
  move: {
    title: "Move or keep a copy",
    about:
      "Export puts all your games and settings in one file. Import it on another device, and it joins what is there.",
    export: "Export",
    import: "Import",
    exported: (done: Exported): string => `Exported ${count(done.count, "game")} and your settings`,
    leftOut: ({ damaged }: Exported): string =>
      `${count(damaged, "damaged game was", "damaged games were")} left out.`,
    imported(done: Imported): { title: string; lines: string[] } {
      const told: [number, string][] = [
        [done.added, `${count(done.added, "game")} added.`],
        [done.updated, `${count(done.updated, "game")} brought up to date.`],
        [done.settings, `${count(done.settings, "setting")} applied.`],
        [done.known, `${count(done.known, "game was", "games were")} already here.`],
        [
          done.diverged,
          `${count(done.diverged, "game was", "games were")} played on differently on the two devices. What you played here stays.`,
        ],
        [
          done.beside,
          "Both devices had a game of the same kind in progress. The one played last comes first, and the other is there when it ends.",
        ],
      ];
      const lines = told.filter(([many]) => many > 0).map(([, line]) => line);
      return {
        title: done.added + done.updated + done.settings > 0 ? "Imported" : "Nothing new",
        lines: lines.length > 0 ? lines : ["That file has no games in it."],
      };
    },
  },
  sheets: {
    title: "For a spreadsheet",
    about: "Save a table as a CSV file.",
    names: sheets,
    done: (done: Exported): string => `Saved ${count(done.count, "row")}`,
  },
  backups: {
    title: "Backups",
    about:
      "Adjoin backs up your games as you play, and recovers them by itself after damage. Backups stay on this device: export to keep a copy elsewhere.",
    state: ({ games, backedUpAt }: Keeping): string =>
      `${count(games, "game")} here. ${backedUpAt === null ? "No backup yet" : `Last backup: ${dateAndTime(backedUpAt)}`}.`,
    fault: (fault: Fault): string => `The last backup failed. ${describeFault(fault)}`,
    folder: "Everything is kept in:",
    now: "Back up now",
    done: "Backed up",
  },
  working: { export: "Exporting…", import: "Importing…", backup: "Backing up…" },
  failed: {
    export: "Nothing was exported",
    import: "Nothing was imported",
    backup: "No backup was made",
  },
  cancelled: "Cancelled",
  recovered: {
    title: ({ backupAt, rescued }: Notice): string =>
      backupAt !== null || rescued > 0 ? "Your games were recovered" : "Your games were damaged",
    story({ setAside, backupAt, rescued }: Notice): string {
      const cause = `The file that holds your games was ${setAside ? "damaged" : "missing"}`;
      const saved = count(rescued, backupAt === null ? "game" : "more game");
      const also = rescued > 0 ? ` It rescued ${saved} from the damaged file.` : "";
      return backupAt === null
        ? `${cause}, and there was no backup, so Adjoin has started a new one.${also} If you have an export, import it under Settings, Your data.`
        : `${cause}, so Adjoin went back to its backup of ${dateAndTime(backupAt)}.${also} Anything else played since then may be missing.`;
    },
    setAside: "The damaged file has been kept, in:",
  },
};

export function describeError(error: CommandError): string {
  switch (error.code) {
    case "notAnExport":
      return "That isn't a file that Adjoin exported. Look for one named like adjoin-2026-12-25.json.";
    case "exportTooNew":
      return "That file is from a newer Adjoin. Update this one to import it.";
    case "tooLarge":
      return `The file is larger than ${number(error.gigabytes)} GB, the most that Adjoin takes.`;
    case "partTooLarge":
      return `That file has a part larger than ${number(error.megabytes)} MB, which no export has.`;
    case "tooDeep":
      return `That file is nested more than ${count(error.levels, "level")} deep, which no export is.`;
    case "cutShort":
      return "That file is cut short. Copy or export it again.";
    case "malformed":
      return `That file is damaged (${error.detail}). Copy or export it again.`;
    case "badGame":
      return `Game ${number(error.number)} in that file is damaged, or from a newer Adjoin (${error.detail}).`;
    case "file":
      if (error.problem === "diskFull") return "There is no room there. Choose another place.";
      if (error.problem === "readOnly") return "Adjoin isn't allowed there. Choose another place.";
      return `That file can't be used (${error.detail}).`;
    case "working":
      return "Another export or import is still under way.";
    case "cancelled":
      return text.cancelled;
    default:
      return describeFault(error);
  }
}

// Made from the Rust types by `npm run bindings`. Don't edit.

import type { AppError, Error, StorageReason } from "./shared";

export interface Commands {
  /** Where the data is, and when it was last backed up. */
  data_status(): DataStatus;
  data_back_up(): null;
  /** A repair that the player has yet to hear of. */
  data_notice(): Repair | null;
  data_dismiss_notice(): null;
  /** Asks where, then writes everything or one sheet. `null` if the player backs out. */
  data_export(args: { sheet: Sheet | null }): Exported | null;
  /** Asks for a file, then merges it. `null` if the player backs out. */
  data_import(): Imported | null;
  /** Adds the games that the last import left out because they had been deleted here. */
  data_bring_back(): Imported;
  data_cancel(): null;
}

export type CommandError = Error<DataError>;

/**
 * Why a file couldn't be written or read.
 */
export type DataError = { "kind": "notAnExport" } | { "kind": "exportTooNew" } | { "kind": "tooLarge", gigabytes: number, } | { "kind": "partTooLarge", megabytes: number, } | { "kind": "settingsTooLarge", kilobytes: number, } | { "kind": "tooManyForks", number: number, most: number, } | { "kind": "notUtf8" } | { "kind": "cutShort" } | { "kind": "malformed", line: number | null, detail: string, } | { "kind": "badGame", number: number, detail: string, } | { "kind": "file", reason: StorageReason, detail: string, } | { "kind": "working" } | { "kind": "cancelled" };

/**
 * Where the data is, and how safe.
 */
export type DataStatus = { folder: string, games: number, backedUpAt: number | null, 
/**
 * Why the last backup failed, if it did.
 */
backupError: AppError | null, };

export type Exported = { 
/**
 * Games, or rows of a sheet.
 */
count: number, 
/**
 * Games left out because they can't be read.
 */
damaged: number, };

/**
 * What became of a file's games. Each is in one of the first five counts.
 */
export type Imported = { added: number, 
/**
 * Played further in the file than here, or damaged here.
 */
updated: number, 
/**
 * Already here.
 */
known: number, 
/**
 * Played on differently here, and now kept both ways.
 */
forked: number, 
/**
 * Deleted here. They can be [brought back](DataApp::bring_back).
 */
leftOut: number, 
/**
 * Whether it has left a mode with more than one game in progress.
 */
sharesAMode: boolean, 
/**
 * How many settings were taken.
 */
settings: number, 
/**
 * How many of the player's own word lists were new here.
 */
lists: number, };

/**
 * How the games now differ from those at the last commit before the damage.
 */
export type Loss = { "kind": "nothing" } | { "kind": "games", count: number, } | { "kind": "changes" } | { "kind": "unknown" };

/**
 * What became of a damaged database. It is kept in the new one until the player has read it.
 */
export type Repair = { 
/**
 * The folder that it is now in. `None` if it had vanished.
 */
setAside: string | null, 
/**
 * When the backup that took its place was made. `None` if there was no sound one.
 */
backupAt: number | null, loss: Loss, };

export type Sheet = "wordsRecords" | "wordStatistics" | "blocksScores" | "iceResults";


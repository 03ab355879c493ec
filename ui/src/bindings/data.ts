// Made from the Rust types by `npm run bindings`. Don't edit.

export interface Commands {
  /** Where the data is, and when it was last backed up. */
  data_keeping(): Keeping;
  data_back_up(): null;
  /** A recovery that the player has yet to hear of. */
  data_notice(): Notice | null;
  data_dismiss_notice(): null;
  /** Asks where, then writes everything or one sheet. `null` if the player backs out. */
  data_export(args: { sheet: Sheet | null }): Exported | null;
  /** Asks for a file, then merges it. `null` if the player backs out. */
  data_import(): Imported | null;
  /** How far the export or import has come, if one is under way. */
  data_headway(): Headway | null;
  data_cancel(): null;
}

export type CommandError = Error<DataError>;

/**
 * Why a file couldn't be written or read.
 */
export type DataError = { "code": "notAnExport" } | { "code": "exportTooNew" } | { "code": "tooLarge", gigabytes: number, } | { "code": "partTooLarge", megabytes: number, } | { "code": "tooDeep", levels: number, } | { "code": "cutShort" } | { "code": "malformed", detail: string, } | { "code": "badGame", number: number, detail: string, } | { "code": "file", problem: StorageProblem, detail: string, } | { "code": "working" } | { "code": "cancelled" };

/**
 * Why a request changed nothing: a [`Fault`], or one of the game's own rules, `R`.
 * Either is sent as an object with a `code`, which the page words.
 */
export type Error<R> = Fault | R;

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
 * What can go wrong in any game.
 */
export type Fault = { "code": "stale" } | { "code": "over" } | { "code": "paused" } | { "code": "timeUp" } | { "code": "noSuchGame" } | { "code": "savedGame" } | { "code": "unreadable" } | { "code": "invalidPreference" } | { "code": "badRequest", detail: string, } | { "code": "storage", problem: StorageProblem, detail: string, } | { "code": "internal", detail: string, };

export type Headway = { 
/**
 * Games, or rows of a sheet.
 */
done: number, 
/**
 * From 0 to 1. `None` for a file that doesn't say how long it is.
 */
share: number | null, };

/**
 * What became of a file's games. Each is in one of the first four counts.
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
 * Played on differently here, and left as they are here.
 */
diverged: number, 
/**
 * Of those added, games in progress whose mode already had one.
 */
beside: number, 
/**
 * How many settings were taken.
 */
settings: number, };

/**
 * Where the data is, and how safe.
 */
export type Keeping = { folder: string, games: number, backedUpAt: number | null, 
/**
 * Why the last backup failed, if it did.
 */
backupFault: Fault | null, };

/**
 * A recovery that the player has yet to hear of.
 */
export type Notice = { 
/**
 * The folder that the damaged database is now in. `None` if it had vanished.
 */
setAside: string | null, 
/**
 * When the backup that took its place was made. `None` if there was no sound one.
 */
backupAt: number | null, 
/**
 * Games, or later moves of games, that only the damaged database had.
 */
rescued: number, };

export type Sheet = "wordsRecords" | "wordStatistics" | "blocksScores" | "iceResults";

/**
 * What a player can be told about a failure, and might mend.
 */
export type StorageProblem = "diskFull" | "readOnly" | "busy" | "damaged" | "tooNew" | "other";


// Made from the Rust types by `npm run bindings`. Don't edit.

/**
 * What can go wrong in any game.
 */
export type AppError = { "kind": "stale" } | { "kind": "over" } | { "kind": "paused" } | { "kind": "timeUp" } | { "kind": "noSuchGame" } | { "kind": "savedGame", mode: string, } | { "kind": "unreadable" } | { "kind": "gameTooNew" } | { "kind": "notYours" } | { "kind": "badName" } | { "kind": "invalidPreference" } | { "kind": "notDownloaded" } | { "kind": "packMissing", id: PackId, } | { "kind": "badRequest", detail: string, } | { "kind": "storage", reason: StorageReason, detail: string, } | { "kind": "internal", detail: string, };

/**
 * A rectangle of letters of any alphabet, up to 8×8. It needs no word list.
 *
 * It is written in lower case, row by row, with `q` for Qu and `ꝗ` for a Q alone. Rows are parted
 * by `/` unless the board is square. Deserializing also takes spaces, commas, line breaks, `A` to
 * `Z` and `Qu`. Parsing is for English, and takes whatever else people put round a board, such as
 * a size, quotes or a frame; [`Alphabet::board`](crate::Alphabet::board) does so in any language.
 */
export type Board = string;

/**
 * Some of a section's settings, by name.
 */
export type Changes<S> = Partial<S>;

export type CodeError = "missing" | "mistyped" | "tooNew";

export type Ending = "finished" | "quit" | "timeUp";

/**
 * Why a request changed nothing: a [`AppError`], or one of the game's own rules, `R`.
 * Either is sent as an object with a `kind`, which the page words.
 */
export type Error<R> = AppError | R;

/**
 * The reply to every request about a game in play.
 */
export type Frame<V, E> = { id: GameId, 
/**
 * Numbers this view. A move sends it back, so that a repeated or late one is refused.
 */
number: number, status: Status, elapsedMs: number, 
/**
 * The elapsed time at which the game ends, where a clock runs.
 */
limitMs: number | null, view: V, 
/**
 * What the request caused, in order.
 */
events: Array<E>, };

/**
 * Names a game on any device: 128 random bits, written as 32 hexadecimal digits.
 */
export type GameId = string;

/**
 * A language, by the two or three letters that start its BCP 47 tag.
 */
export type Language = string;

/**
 * One pack, for ever: its language and the start of its hash, as in `fr-1a2b3c4d5e`. A player's
 * own list is `fr-own-1a2b3c4d5e`.
 */
export type PackId = string;

export type Page<T> = { rows: Array<T>, 
/**
 * Whether rows follow these.
 */
more: boolean, };

/**
 * Which part of a long list to read.
 */
export type PageRequest = { offset: number, 
/**
 * At most 200 rows are returned, whatever is asked.
 */
limit: number, };

export type Status = { "kind": "playing" } | { "kind": "paused" } | { "kind": "ended", "ending": Ending };

/**
 * What a player can be told about a failure, and might put right.
 */
export type StorageReason = "diskFull" | "readOnly" | "busy" | "damaged" | "tooNew" | "other";

/**
 * The view that a player was looking at when they moved.
 */
export type Turn = { id: GameId, number: number, };


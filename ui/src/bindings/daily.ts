// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Error, GameId, Language } from "./shared";

export interface Commands {
  /** The daily games of `day`, or of today, and the streak. It needs no word list or solver. Words' are those of `language`, or else of the player's. */
  daily_day(args: { day: string | null; language: Language | null }): Dailies;
  /** The tries in the month of `day`. */
  daily_month(args: { day: string }): Month;
  /** How a game went, if it is an ended daily one. */
  daily_result(args: { id: GameId }): DailyResult | null;
}

export type CommandError = Error<DailyError>;

/**
 * A date's daily games, as they stand.
 */
export type Dailies = { date: string, today: string, 
/**
 * That of the Hunt and the timed board.
 */
language: Language, tries: Tries, 
/**
 * The days played in the run around today, which may itself be still to play. The run goes on
 * past today for someone who has flown west.
 */
streak: number, best: number, 
/**
 * Which of the seven days that end with today were played.
 */
week: [boolean, boolean, boolean, boolean, boolean, boolean, boolean], };

export type Daily = { state: DailyState, 
/**
 * Whether the board has been shown already, so that a game on it now would not be ranked.
 */
seen: boolean, 
/**
 * Another game in progress, such as yesterday's, that starting this one would end.
 */
unfinished: Try | null, };

export type DailyError = { "kind": "noSuchDay" } | { "kind": "toCome" } | { "kind": "tried" };

export type DailyKind = "hunt" | "words" | "blocks" | "ice";

/**
 * How a daily game went. It gives away nothing of the board.
 */
export type DailyOutcome = { "kind": "hunt", found: number, total: number, hints: number, } | { "kind": "words", score: number, 
/**
 * Whether the player had seen the board before.
 */
replay: boolean, } | { "kind": "blocks", score: number, 
/**
 * Blocks still on the board.
 */
left: number, assisted: boolean, } | { "kind": "ice", won: boolean, rounds: number, 
/**
 * The whole team's.
 */
lives: number, assisted: boolean, };

export type DailyResult = { id: GameId, date: string, late: boolean, language: Language, outcome: DailyOutcome, };

export type DailyState = { "kind": "unplayed" } | { "kind": "inProgress", id: GameId, } | { "kind": "played" } & DailyResult | { "kind": "deleted" };

export type Month = { 
/**
 * Whether the month before has daily games.
 */
earlier: boolean, tries: Array<Try>, };

export type Tries = { hunt: Daily, words: Daily, blocks: Daily, ice: Daily, };

/**
 * A game that was begun as a daily one. It may since have been deleted.
 */
export type Try = { id: GameId, kind: DailyKind, date: string, 
/**
 * Whether it was begun after its date, and so counts for no streak or leaderboard.
 */
late: boolean, 
/**
 * Each language has its own Hunt and timed board. A game without words counts as English.
 */
language?: Language, };


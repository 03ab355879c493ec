// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Error, GameId } from "./shared";

export interface Commands {
  online_settings(): OnlineSettings;
  /** An empty address goes back to this build's default. */
  online_set_server(args: { address: string }): OnlineSettings;
  /** Where a game stands with the current server. It asks no server. */
  online_submission(args: { id: GameId }): SubmissionStatus;
  /** Stores a game for sending, and tries once. */
  online_submit(args: { id: GameId }): SubmissionStatus;
  /** The same for a game that the server has accepted before, and may have lost since. */
  online_submit_again(args: { id: GameId }): SubmissionStatus;
  /** Tries the games that wait now, and not at the next retry. */
  online_send_waiting(): null;
  /** The answers that the player hasn't seen. */
  online_news(): Array<SubmissionStatus>;
  online_mark_told(args: { id: GameId }): null;
  online_page(args: { board: LeaderboardId; offset: number }): Standings;
  /** The player's row and its neighbours, if they are on the board. */
  online_around(args: { board: LeaderboardId }): Standings | null;
  online_delete_scores(): null;
}

export type CommandError = Error<OnlineError>;

export type AddressError = "malformed" | "insecure";

export type Delivery = { "kind": "unsent" } | { "kind": "barred", reason: ErrorCode, } | { "kind": "waiting" } | { "kind": "accepted" } | { "kind": "refused", reason: ErrorCode, };

export type ErrorCode = "malformed" | "badName" | "noSecret" | "notFound" | "wrongMethod" | "tooSlow" | "tooLarge" | "tooManyRequests" | "unavailable" | "tooManyMoves" | "illegal" | "unfinished" | "assisted" | "notRanked" | "wrongDay" | "duplicate" | "unknownVersion" | "noPack" | "other";

/**
 * A ranking, written as in `blocks`, `blocks-week`, `blocks-2026-W52`, `hunt-2026-12-25` and, in
 * a language other than English, `hunt-2026-12-25-fr`.
 */
export type LeaderboardId = string;

/**
 * A player's name: one line of up to 16 characters that can be seen. Empty is anonymous.
 */
export type Name = string;

export type OnlineError = { "kind": "noServer" } | { "kind": "address", cause: AddressError, } | { "kind": "unreachable" } | { "kind": "nonsense" } | { "kind": "barred", reason: ErrorCode, };

export type OnlineSettings = { 
/**
 * The address that the player chose.
 */
server: string | null, 
/**
 * The one that this build uses otherwise.
 */
defaultServer: string | null, };

export type Row = { 
/**
 * From 1. No two rows share one: a tie goes to the earlier.
 */
rank: number, name: Name, 
/**
 * Points. On a daily field, 100 × (100 − rounds) + the team's lives left.
 */
score: number, 
/**
 * Whether it belongs to the secret that came with the request.
 */
you: boolean, };

/**
 * Neighbouring rows of a board, best first.
 */
export type Standings = { board: LeaderboardId, 
/**
 * How many players are on the whole board.
 */
total: number, rows: Array<Row>, };

/**
 * A game, and how far it has come on its way to the leaderboard.
 */
export type SubmissionStatus = { id: GameId, board: LeaderboardId, score: number, delivery: Delivery, };


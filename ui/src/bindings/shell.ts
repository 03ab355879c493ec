// Made from the Rust types by `npm run bindings`. Don't edit.

import type { AppError, Changes, Frame, GameId } from "./shared";

export interface Commands {
  version(): string;
  preferences(): Preferences;
  set_preferences(args: { changes: Changes<Preferences> }): Preferences;
  player(): Player;
  /** Empty for none. The leaderboard learns it with the next game sent. */
  set_player_name(args: { name: string }): Player;
  /** The games in progress, the last played first. */
  saved_games(): Array<SavedGame>;
  /** Those that failed to open when they were last tried. */
  unreadable_games(): Array<SavedGame>;
  delete_saved_game(args: { id: GameId }): null;
  /** The game as it stands: paused if it wasn't in play, and ended if its time is up. */
  look(args: { id: GameId }): Frame<Json, Json>;
  pause(args: { id: GameId }): Frame<Json, Json>;
  resume(args: { id: GameId }): Frame<Json, Json>;
  quit(args: { id: GameId }): Frame<Json, Json>;
  set_computers(args: { id: GameId; computers: Computers }): null;
  restore_unstored_game(args: { text: string }): null;
  /** These two do nothing on a desktop. */
  vibrate(args: { kind: Haptic }): null;
  lock_portrait(args: { locked: boolean }): null;
}

export type CommandError = AppError;

export type AppEvent = { "kind": "frame", frame: Frame<Json, Json>, } | { "kind": "moveFailed", id: GameId, error: AppError, } | { "kind": "progress", progress: Progress, } | { "kind": "live", message: import("./live").ServerMessage, } | { "kind": "answered" } | { "kind": "repaired" } | { "kind": "dateChanged" } | { "kind": "dataChanged" };

/**
 * Whether computer players take their turns. A game opens with them held.
 */
export type Computers = "held" | "playing" | "hurried";

/**
 * How far a game has come, for the home screen.
 */
export type GameProgress = { score: number | null, 
/**
 * A level or a round.
 */
stage: number | null, };

/**
 * What a vibration says: `tick` for a selection, `tap` for a move, `thud` for something big.
 */
export type Haptic = "tick" | "tap" | "thud" | "success" | "failure";

/**
 * A value whose type only its game knows.
 */
export type Json = unknown;

export type Motion = "system" | "reduced";

/**
 * Whoever plays on this device.
 */
export type Player = { name: string | null, };

/**
 * The settings that all games share.
 */
export type Preferences = { 
/**
 * The screens' language, such as "fr". Without one that the page has, the device's.
 */
screenLanguage: string | null, theme: Theme, motion: Motion, 
/**
 * 0 to 100.
 */
effectsVolume: number, 
/**
 * 0 to 100.
 */
musicVolume: number, muted: boolean, haptics: boolean, };

export type Progress = { 
/**
 * Games, or rows of a sheet.
 */
done: number, 
/**
 * From 0 to 1. `None` for a file that doesn't say how long it is.
 */
share: number | null, };

export type SavedGame = { id: GameId, game: string, mode: string, playedAt: number, progress: GameProgress, };

export type Theme = "system" | "light" | "dark";


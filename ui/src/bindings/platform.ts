// Made from the Rust types by `npm run bindings`. Don't edit.

export interface Commands {
  /** Holds a phone's screen upright, or lets it turn again. It does nothing on a desktop. */
  platform_lock_portrait(args: { locked: boolean }): null;
  /** Vibrates a phone. It does nothing on a desktop. */
  platform_haptic(args: { kind: Haptic }): null;
}

export type CommandError = Fault;

/**
 * What can go wrong in any game.
 */
export type Fault = { "code": "stale" } | { "code": "over" } | { "code": "paused" } | { "code": "timeUp" } | { "code": "noSuchGame" } | { "code": "savedGame" } | { "code": "unreadable" } | { "code": "invalidPreference" } | { "code": "badRequest", detail: string, } | { "code": "storage", problem: StorageProblem, detail: string, } | { "code": "internal", detail: string, };

/**
 * What a vibration says: `tick` for a selection, `tap` for a move, `thud` for something big.
 */
export type Haptic = "tick" | "tap" | "thud" | "success" | "failure";

/**
 * What a player can be told about a failure, and might mend.
 */
export type StorageProblem = "diskFull" | "readOnly" | "busy" | "damaged" | "tooNew" | "other";


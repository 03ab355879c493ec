// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Changes, Error, Frame, GameId, Page, PageRequest, Status, Turn } from "./shared";

export interface Commands {
  blocks_preferences(): BlocksPreferences;
  blocks_set_preferences(args: { changes: Changes<BlocksPreferences> }): BlocksPreferences;
  /** Starts dealing the game that a fresh start with `setup` would need. */
  blocks_prepare(args: { setup: BlocksSetup }): null;
  /** With `replace`, a game in progress in the same mode is quit first. */
  blocks_start(args: { start: Start; replace: boolean }): Frame<BlocksView, BlocksEvent>;
  blocks_tap(args: { turn: Turn; cell: BlocksCell }): Frame<BlocksView, BlocksEvent>;
  blocks_boost(args: { turn: Turn; cell: BlocksCell; boost: BlocksBoost }): Frame<BlocksView, BlocksEvent>;
  blocks_act(args: { turn: Turn; act: Act }): Frame<BlocksView, BlocksEvent>;
  blocks_hint(args: { turn: Turn }): Frame<BlocksView, BlocksEvent>;
  /** The best play found for the board that has just ended. */
  blocks_best_line(args: { id: GameId }): BlocksBestLine;
  /** Whether the solver passes the board from its start: for a puzzle, whether it clears it. */
  blocks_is_passable(args: { id: GameId }): boolean;
  /** Ends the search for a hint or a best line, which then answers `cancelled`. */
  blocks_cancel(): null;
  blocks_scores(args: { setup: BlocksSetup; page: PageRequest }): Page<Score>;
  blocks_place(args: { id: GameId }): Place;
  /** Every level of Adventure, in order. */
  blocks_map(): Array<BlocksMapLevel>;
  blocks_totals(): BlocksTotals;
  /** Clears the local scores. Adventure's stars and the daily boards stay. */
  blocks_reset(): null;
}

export type CommandError = Error<BlocksError>;

/**
 * A move that needs nothing more from the player.
 */
export type Act = "nextLevel" | "undo" | "redo" | "restart" | "finish";

export type Block = { 
/**
 * The same for as long as the block is on the board.
 */
id: number, x: number, y: number, kind: BlockKind, 
/**
 * Its place in the board's targets, unless it is a lone block.
 */
target: number | null, };

/**
 * What a block is. Colours are numbered from 0.
 */
export type BlockKind = { "kind": "plain", "colour": number } | { "kind": "bomb" } | { "kind": "eliminator", "colour": number } | { "kind": "rowBlast" } | { "kind": "columnBlast" } | { "kind": "wild" } | { "kind": "multiplier", "colour": number } | { "kind": "stone" } | { "kind": "ice", "colour": number } | { "kind": "paint", "colour": number } | { "kind": "gem" };

/**
 * Three marks to reach: a puzzle's medals, or a level's stars.
 */
export type BlocksAwards = { 
/**
 * The points that each takes.
 */
marks: [number, number, number], 
/**
 * The player's, as they count towards those.
 */
points: number, 
/**
 * From 0 to 3.
 */
won: number, };

/**
 * The best play found for the board that has just ended.
 */
export type BlocksBestLine = { score: number, 
/**
 * The board as it was dealt.
 */
board: BlocksBoard, frames: Array<BlocksFrame>, };

export type BlocksBoard = { width: number, height: number, blocks: Array<Block>, targets: Array<BlocksTarget>, };

export type BlocksBoost = { "kind": "drop" } | { "kind": "brush", colour: number, };

/**
 * How many are held.
 */
export type BlocksBoosts = { drop: number, brush: number, };

/**
 * A place on the board: `x` from the left and `y` from the bottom, from 0.
 */
export type BlocksCell = { x: number, y: number, };

/**
 * The rule that a set-up, board, move or code broke.
 */
export type BlocksError = { "kind": "noBlock" } | { "kind": "loneBlock" } | { "kind": "notOpen" } | { "kind": "badSetup" } | { "kind": "noSuchLevel" } | { "kind": "noEffect" } | { "kind": "wrongBoard", level: number, } | { "kind": "cancelled" } | { "kind": "badCode" } | { "kind": "newerCode" };

export type BlocksEvent = { "kind": "burst", blocks: Array<number>, points: number, } | { "kind": "thawed", blocks: Array<number>, } | { "kind": "painted", blocks: Array<number>, } | { "kind": "collected", blocks: Array<number>, } | { "kind": "earned", boosts: BlocksBoosts, } | { "kind": "cleared", bonus: number, };

/**
 * A tap, and how things stand after it.
 */
export type BlocksFrame = { tap: BlocksCell, events: Array<BlocksEvent>, score: number, destroyed: number, board: BlocksBoard, };

export type BlocksHint = { cell: BlocksCell, 
/**
 * Whether the line that it begins passes the level, or clears the puzzle.
 */
passes: boolean, };

/**
 * What a board of the tutorial teaches.
 */
export type BlocksLesson = "group" | "falling" | "sliding" | "multiplier" | "bomb" | "eliminator" | "quota";

/**
 * The best done at a level of Adventure. The stars may be another game's than the score.
 */
export type BlocksLevelBest = { level: number, stars: number, score: number, };

/**
 * A level, as the map shows it.
 */
export type BlocksMapLevel = { level: number, best: BlocksLevelBest | null, 
/**
 * Whether the map leads to it. A code opens any level.
 */
open: boolean, };

export type BlocksMission = { task: BlocksTask, 
/**
 * The level ends after this many. A boost takes one too.
 */
taps: number | null, };

/**
 * Where a game stands, judged on the settled board.
 */
export type BlocksPhase = "playing" | "passed" | "stuck" | "over";

/**
 * The settings of Destructo-Block.
 */
export type BlocksPreferences = { 
/**
 * Whether the player has been asked for a name, and offered the tutorial.
 */
introduced: boolean, 
/**
 * Whether a first tap only selects a group.
 */
tapTwice: boolean, 
/**
 * Until one is chosen, the page picks a size to suit the screen.
 */
puzzleSize: number | null, puzzleColours: number | null, };

/**
 * How far a mission has come, in blocks, points or gems.
 */
export type BlocksProgress = { mission: BlocksMission, wanted: number, 
/**
 * What was wanted at the start.
 */
of: number, };

/**
 * Which game is played.
 */
export type BlocksSetup = { "mode": "levels" } | { "mode": "puzzle", size: number, colours: number, } | { "mode": "tutorial" } | { "mode": "adventure", level: number, } | { "mode": "endless" } | { "mode": "daily", date: string, 
/**
 * Whether it was begun after its date.
 */
late: boolean, 
/**
 * Whether the player had seen the board before.
 */
replay: boolean, };

/**
 * What a tap would do.
 */
export type BlocksTarget = { 
/**
 * The ids of the blocks that it destroys.
 */
blocks: Array<number>, 
/**
 * Those that it thaws or paints.
 */
changes: Array<number>, points: number, };

export type BlocksTask = { "kind": "quota", spare: number, } | { "kind": "score", points: number, } | { "kind": "colour", colour: number, } | { "kind": "gems" };

/**
 * What the finished games add up to.
 */
export type BlocksTotals = { 
/**
 * In the levels, like `furthest_level`, which may be another game's.
 */
bestScore: number | null, furthestLevel: number | null, puzzles: number, 
/**
 * Of those, the ones that scored par or more.
 */
puzzlesAtPar: number, 
/**
 * The best of each level of Adventure, added up.
 */
stars: number, bestEndless: number | null, furthestEndless: number | null, };

export type BlocksView = { setup: BlocksSetup, status: Status, phase: BlocksPhase, 
/**
 * From 1. In the tutorial, the lesson's number.
 */
level: number, lesson: BlocksLesson | null, score: number, 
/**
 * The part of the score made on this board.
 */
boardScore: number, 
/**
 * How many taps have been made on this board.
 */
taps: number, destroyed: number, quota: number, 
/**
 * Whether the board's goal is met.
 */
met: boolean, 
/**
 * In Adventure and Endless, it takes the quota's place.
 */
progress: BlocksProgress | null, boosts: BlocksBoosts, awards: BlocksAwards | null, assisted: boolean, par: number | null, 
/**
 * Shares this game.
 */
code: string | null, canUndo: boolean, canRedo: boolean, canRestart: boolean, canBoost: boolean, canFinish: boolean, hint: BlocksHint | null, board: BlocksBoard, };

/**
 * Where a finished game stands in its list.
 */
export type Place = { 
/**
 * From 1.
 */
rank: number, of: number, 
/**
 * The list's top score.
 */
best: number, };

/**
 * How a game went.
 */
export type Score = { id: GameId, endedAt: number, player: string | null, score: number, level: number, par: number | null, 
/**
 * For a level of Adventure.
 */
stars: number | null, assisted: boolean, 
/**
 * Shares the game. It isn't stored here, since it follows from the game's opening.
 */
code: string | null, 
/**
 * Whether it was a race in a room.
 */
live: boolean, };

/**
 * Which game to start.
 */
export type Start = { "kind": "fresh", setup: BlocksSetup, } | { "kind": "code", code: string, } | { "kind": "daily", day: string | null, };


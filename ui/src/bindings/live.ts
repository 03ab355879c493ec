// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Error, GameId, Status } from "./shared";

export interface Commands {
  /** A race of Words after `moves`, `elapsed` ms in, with `play` made then. Nothing is stored. */
  live_words(args: { opening: string; moves: Array<TimedPlay>; elapsed: number; play: Play | null }): WordsFrame;
  /** The same for Destructo-Block. */
  live_blocks(args: { opening: string; moves: Array<TimedPlay>; elapsed: number; play: Play | null }): BlocksFrame;
  /** Adds a finished game to the records, once. None if it doesn't count, or has been deleted. */
  live_keep(args: { record: LiveRecord }): GameId | null;
  /** Speaks to the offline room, which answers in `live` events. A hello opens it. */
  live_offline_send(args: { message: ClientMessage }): null;
  /** Stops its clock until the next hello. */
  live_offline_close(): null;
  /** Does nothing, but a browser first fetches all that `live_words` needs. */
  live_load(): null;
  /** Whether it has a race to go on with. */
  live_offline_saved(): boolean;
}

export type CommandError = Error<RaceError>;

export type BestWord = { word: string, points: number, };

export type BlocksFrame = import("./shared").Frame<import("./blocks").BlocksView, import("./blocks").BlocksEvent>;

export type ClientMessage = { "kind": "hello", version: number, secret: string, name: string, role: MemberRole, } | { "kind": "ping" } | { "kind": "move", game: number, number: number, 
/**
 * When it was made, by the race's clock. Ice Field ignores it.
 */
at: number, play: Play, } | { "kind": "react", reaction: Reaction, } | { "kind": "ready", lexicon: string, } | { "kind": "watch", watching: boolean, } | { "kind": "kept", id: GameId, } | { "kind": "leave" } | { "kind": "configure", settings: Settings, } | { "kind": "start" } | { "kind": "end" } | { "kind": "toLobby" } | { "kind": "addComputer", strength: Strength, } | { "kind": "remove", member: MemberId, } | { "kind": "lock", locked: boolean, } | { "kind": "reseat", who: number, holder: MemberId, };

/**
 * Who is in a game, as they were when it began. They may have left the room since.
 */
export type Entrant = { id: MemberId, name: string, computer: Strength | null, };

export type GameResult = { "game": "words", grid: import("./words").Grid, tabletop: boolean, 
/**
 * Everyone, in order.
 */
scores: Array<WordsScore>, 
/**
 * Those that anyone found, and the common ones that nobody did. The most points first.
 */
words: Array<RaceWord>, } | { "game": "blocks", 
/**
 * Everyone, in order.
 */
standings: Array<Standing>, } | { "game": "ice", won: boolean, seats: Array<IceSeat>, };

/**
 * The same shape as a frame of a game played alone.
 */
export type IceFrame = { id: GameId, number: number, status: Status, elapsedMs: number, limitMs: number | null, view: import("./ice").View, events: Array<import("./ice").IceEvent>, };

export type IceSeat = { holder: MemberId | null, 
/**
 * The computer is playing for a person who is away, or has left.
 */
standIn: boolean, };

/**
 * A finished game, for the player's own records.
 */
export type LiveRecord = { id: GameId, 
/**
 * `words`, `blocks` or `ice`.
 */
game: string, lexicon: string | null, 
/**
 * The record's JSON.
 */
record: string, };

export type Lobby = { host: MemberId | null, locked: boolean, settings: Settings, 
/**
 * The host has started a game, and its board is being dealt.
 */
dealing: boolean, };

export type Member = { id: MemberId, 
/**
 * Empty for a computer, a screen, or someone who gave none.
 */
name: string, role: MemberRole, computer: Strength | null, present: boolean, 
/**
 * Whether they have what the chosen game needs.
 */
ready: boolean, tally: Tally, };

/**
 * Counts from 1 in order of arrival, and is never used again in its room.
 */
export type MemberId = number;

export type MemberRole = "player" | "watcher" | "screen";

/**
 * Games are numbered from 1 in their room. Whoever isn't in one watches it.
 */
export type Phase = { "kind": "lobby" } | { "kind": "countdown", game: number, players: Array<Entrant>, remainingMs: number, } | { "kind": "race", game: number, players: Array<Entrant>, elapsedMs: number, 
/**
 * Before any seconds that a player gains.
 */
limitMs: number, board: RaceBoard, } | { "kind": "ice", game: number, seats: Array<IceSeat>, } | { "kind": "result", game: number, players: Array<Entrant>, result: GameResult, };

/**
 * What a player does. The room works out the move from it.
 */
export type Play = { "kind": "word", path: Array<number>, 
/**
 * The keys that chose the path, where they may mean marked tiles instead.
 */
typed?: string | null, } | { "kind": "tap", cell: { x: number, y: number }, } | { "kind": "undo" } | { "kind": "redo" } | { "kind": "restart" } | { "kind": "finish" } | { "kind": "quit" } | { "kind": "ice", 
/**
 * The number of the frame that the player was looking at.
 */
frame: number, who: number, act: import("./ice").Act, };

/**
 * `opening` is for the player's own core. It holds no seed and no hidden word.
 */
export type RaceBoard = { "game": "words", opening: string, grid: import("./words").Grid, } | { "game": "blocks", opening: string, rows: Array<string>, };

export type RaceError = import("./words").WordsError | import("./blocks").BlocksError;

export type RaceWord = { word: string, path: Array<number>, points: number, common: boolean, 
/**
 * None for a word that everyone missed, and one for a unique word.
 */
finders: Array<MemberId>, };

export type Reacted = { member: MemberId, reaction: Reaction, };

export type Reaction = "wave" | "clap" | "laugh" | "wow" | "think" | "heart";

/**
 * Why a message changed nothing, or why a connection ends.
 */
export type Refusal = { "kind": "noSuchRoom" } | { "kind": "tooManyWrongCodes" } | { "kind": "tooManyRooms" } | { "kind": "tooManySockets" } | { "kind": "tooLarge" } | { "kind": "tooFast" } | { "kind": "tooSlow" } | { "kind": "malformed" } | { "kind": "unavailable" } | { "kind": "version", version: number, } | { "kind": "badName" } | { "kind": "locked" } | { "kind": "full", most: number, } | { "kind": "removed" } | { "kind": "left" } | { "kind": "replaced" } | { "kind": "notHost" } | { "kind": "notNow" } | { "kind": "noSuchMember" } | { "kind": "badSettings" } | { "kind": "noPack" } | { "kind": "tooFewPlayers", least: number, } | { "kind": "tooManyComputers", most: number, } | { "kind": "outOfOrder", expected: number, } | { "kind": "notYours" } | { "kind": "stale" } | { "kind": "over" } | { "kind": "timeUp" } | { "kind": "tooManyMoves", most: number, } | { "kind": "words", error: import("./words").WordsError, } | { "kind": "blocks", error: import("./blocks").BlocksError, } | { "kind": "ice", error: import("./ice").IceError, };

export type Seat = { role: import("./ice").Role, 
/**
 * `None` is the computer. A player may hold several.
 */
holder: MemberId | null, };

export type ServerMessage = { "kind": "welcome", code: string, you: MemberId, lobby: Lobby, members: Array<Member>, phase: Phase, 
/**
 * The number of your last move in this game that the room has dealt with.
 */
answered: number, 
/**
 * Your moves in this race that count.
 */
moves: Array<TimedPlay>, } | { "kind": "pong" } | { "kind": "lobby", lobby: Lobby, } | { "kind": "members", changed: Array<Member>, gone: Array<MemberId>, } | { "kind": "phase", phase: Phase, } | { "kind": "standings", leaders: Array<Standing>, } | { "kind": "place", standing: Standing, } | { "kind": "ice", frame: IceFrame, } | { "kind": "reactions", reactions: Array<Reacted>, } | { "kind": "accepted", game: number, number: number, at: number, } | { "kind": "rejected", game: number, number: number, refusal: Refusal, } | { "kind": "record", record: LiveRecord, } | { "kind": "refused", refusal: Refusal, } | { "kind": "closed", refusal: Refusal, };

/**
 * The game that the host has chosen.
 */
export type Settings = { "game": "words", choice: import("./words").Choice, 
/**
 * The pack that every player needs before the start.
 */
lexicon: string, 
/**
 * The table-top rule: a word that two players find scores for neither.
 */
tabletop: boolean, 
/**
 * 1 to 5, for a rule set with no clock of its own.
 */
minutes: number, } | { "game": "blocks", size: number, colours: number, minutes: number, } | { "game": "ice", difficulty: import("./ice").Difficulty, 
/**
 * 3 to 10, in turn order.
 */
seats: Array<Seat>, };

export type Standing = { id: MemberId, 
/**
 * From 1. Equal scores share one.
 */
place: number, score: number, 
/**
 * Words found, or blocks left.
 */
count: number, 
/**
 * Whether their game has ended.
 */
done: boolean, 
/**
 * The board of blocks, for the first four.
 */
rows?: Array<string>, };

export type Strength = "easy" | "medium" | "hard";

/**
 * Over all of a room's games.
 */
export type Tally = { games: number, wins: number, 
/**
 * The sum of their scores in races.
 */
points: number, };

export type TimedPlay = { at: number, play: Play, };

export type WordsFrame = import("./shared").Frame<import("./words").View, import("./words").Event>;

export type WordsScore = { id: MemberId, place: number, score: number, 
/**
 * The points that the table-top rule took away.
 */
struck: number, found: number, 
/**
 * How many of their words nobody else found.
 */
unique: number, 
/**
 * Of those that scored.
 */
best: BestWord | null, };


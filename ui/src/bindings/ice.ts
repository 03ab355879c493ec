// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Changes, Error, Frame, GameId, Page, PageRequest, Turn } from "./shared";

export interface Commands {
  ice_preferences(): IcePreferences;
  ice_set_preferences(args: { changes: Changes<IcePreferences> }): IcePreferences;
  /** With `replace`, a game in progress is given up first. */
  ice_start(args: { setup: Setup; replace: boolean }): Frame<View, IceEvent>;
  ice_start_expedition(args: { number: number; replace: boolean }): Frame<View, IceEvent>;
  /** The field of `day`, or of today. */
  ice_start_daily(args: { day: string | null; replace: boolean }): Frame<View, IceEvent>;
  ice_start_code(args: { code: string; replace: boolean }): Frame<View, IceEvent>;
  /** What a code would start. */
  ice_read_code(args: { code: string }): Setup;
  ice_tutorial(): Frame<View, IceEvent>;
  /** A person's move. */
  ice_act(args: { turn: Turn; who: CharacterId; act: Act }): Frame<View, IceEvent>;
  /** On the daily field, the first must follow the act `consult`. */
  ice_suggest(args: { turn: Turn }): Move;
  ice_expeditions(): Array<Expedition>;
  ice_standings(): Array<Standings>;
  /** How many finished games computers played alone. */
  ice_watched(): number;
  ice_history(args: { page: PageRequest }): Page<IceResult>;
  /** A finished game after `step` moves. */
  ice_review(args: { id: GameId; step: number }): ReplayStep;
  /** The step that lost a game, if the rules ended it in a loss. */
  ice_losing_step(args: { id: GameId }): LosingStep | null;
  /** A game that earns an Expedition's gold medal, after `step` moves. */
  ice_gold_line(args: { number: number; step: number }): ReplayStep;
  ice_reset(): null;
}

export type CommandError = Error<IceError>;

export type Act = { "kind": "move", floe: FloeId, } | { "kind": "clearSnow" } | { "kind": "dig" } | { "kind": "rescue", swimmer: CharacterId, } | { "kind": "buildIgloo" } | { "kind": "removeIgloo" } | { "kind": "survey", floe: FloeId, } | { "kind": "eat" } | { "kind": "assemble" } | { "kind": "endTurn" } | { "kind": "undo" } | { "kind": "mark", floe: FloeId | null, } | { "kind": "consult" };

/**
 * Why an action that is allowed may put someone in the water.
 */
export type Caution = "blind" | "lastRope" | "hole" | "overload";

export type Character = { id: CharacterId, role: Role, control: Control, lives: number, fullLives: number, bag: Array<Item>, 
/**
 * Where they stand, or where they fell in.
 */
floe: FloeId, swimming: boolean, };

/**
 * A character's place in the turn order, from 0. Players see it counted from 1.
 */
export type CharacterId = number;

export type Chart = { shapes: Array<Shape>, start: FloeId, };

/**
 * Who decides a character's moves.
 */
export type Control = "person" | "computer";

/**
 * One character's share of a whole game.
 */
export type Deeds = { 
/**
 * The parts that they dug up.
 */
parts: Array<Item>, 
/**
 * Whom they pulled out, once for each time.
 */
rescued: Array<CharacterId>, falls: number, igloos: number, surveys: number, layers: number, fired: boolean, };

export type Difficulty = "easy" | "normal" | "hard";

/**
 * An Expedition, and how the player has done on it.
 */
export type Expedition = { tries: number, fewestRounds: number | null, medal: IceMedal | null, number: number, setup: Setup, targets: Targets, thinWalls: boolean, polarNight: number | null, };

export type Fate = "won" | "drowned" | "froze" | "polarNight" | "gaveUp";

/**
 * A floe's place in the field's list, from 0.
 */
export type FloeId = number;

/**
 * What is known of the weight that a floe bears.
 */
export type Footing = { "kind": "unknown" } | { "kind": "solid", held: number, } | { "kind": "unstable", holds: number, } | { "kind": "stable" } | { "kind": "hole" };

/**
 * How much bad ice the field has, but not where: what a blind step's odds follow from.
 */
export type Hazards = { holes: number, unstable: number, 
/**
 * The most that any unstable floe holds.
 */
strongest: number, };

/**
 * The rule that a set-up, field or move broke. None depends on anything hidden.
 */
export type IceError = { "kind": "teamSize", size: number, } | { "kind": "brokenField" } | { "kind": "wrongField" } | { "kind": "noSuchExpedition" } | { "kind": "givenTeam" } | { "kind": "badCode" } | { "kind": "newerCode" } | { "kind": "nothingToNote" } | { "kind": "notNoted" } | { "kind": "ended" } | { "kind": "notOver" } | { "kind": "outOfTurn", current: CharacterId, } | { "kind": "noSuchFloe" } | { "kind": "noSuchCharacter" } | { "kind": "notAdjacent" } | { "kind": "inTheWater" } | { "kind": "noSnow" } | { "kind": "snowHere" } | { "kind": "iglooHere" } | { "kind": "noIgloo" } | { "kind": "nothingToDig" } | { "kind": "notInuit" } | { "kind": "noRope" } | { "kind": "notSwimming" } | { "kind": "alreadySurveyed" } | { "kind": "noFood" } | { "kind": "fullLives" } | { "kind": "partsMissing" } | { "kind": "someoneSwimming" } | { "kind": "teamApart" } | { "kind": "nothingToUndo" } | { "kind": "unfitToMeet" } | { "kind": "followTheLesson" };

/**
 * Something that happened: the page animates it, and the log tells it.
 */
export type IceEvent = { "kind": "moved", who: CharacterId, floe: FloeId, } | { "kind": "climbed", who: CharacterId, floe: FloeId, } | { "kind": "cleared", who: CharacterId, floe: FloeId, layers: number, } | { "kind": "uncovered", floe: FloeId, item: Item, } | { "kind": "dug", who: CharacterId, floe: FloeId, item: Item, } | { "kind": "rescued", who: CharacterId, swimmer: CharacterId, from: FloeId, floe: FloeId, } | { "kind": "built", who: CharacterId, floe: FloeId, } | { "kind": "removed", who: CharacterId, floe: FloeId, } | { "kind": "surveyed", who: CharacterId, floe: FloeId, footing: Footing, } | { "kind": "surveyedAround", who: CharacterId, floe: FloeId, holes: number, unstable: number, } | { "kind": "ate", who: CharacterId, floe: FloeId, } | { "kind": "assembled", who: CharacterId, floe: FloeId, } | { "kind": "passed", who: CharacterId, } | { "kind": "marked", who: CharacterId, floe: FloeId, } | { "kind": "unmarked" } | { "kind": "undone" } | { "kind": "capsized", floe: FloeId, holds: number, } | { "kind": "fell", who: CharacterId, floe: FloeId, } | { "kind": "skipped", who: CharacterId, } | { "kind": "blizzard" } | { "kind": "chilled", who: CharacterId, floe: FloeId, lives: number, } | { "kind": "igloosCollapsed" } | { "kind": "roundBegan", round: number, } | { "kind": "ended", outcome: Outcome, };

export type IceMedal = "bronze" | "silver" | "gold";

/**
 * The settings of Ice Field.
 */
export type IcePreferences = { 
/**
 * The one that Play starts.
 */
setup: Setup, pace: Pace, 
/**
 * Whether the tutorial has been offered.
 */
introduced: boolean, };

/**
 * One finished game.
 */
export type IceResult = { id: GameId, endedAt: number, difficulty: Difficulty, teamSize: number, 
/**
 * Computers played every character, so it is in nobody's wins and losses.
 */
watched: boolean, fate: Fate, rounds: number, 
/**
 * The version that it was played by.
 */
rules: number, expedition: number | null, 
/**
 * A daily field's, as YYYY-MM-DD.
 */
day: string | null, assisted: boolean, 
/**
 * Whether it was played in a room.
 */
live: boolean, };

export type Item = "shovel" | "rope" | "wetsuit" | "food" | "pistol" | "flare" | "cartridge";

/**
 * A floe as the team knows it.
 */
export type KnownFloe = { snow: number, igloo: boolean, footing: Footing, 
/**
 * It has been seen bare, so `item` is all that it holds.
 */
searched: boolean, item: Item | null, };

export type Lesson = { topic: Topic, act: Act, 
/**
 * From 1.
 */
number: number, of: number, };

export type LogLine = { 
/**
 * Its place in the whole log, from 0.
 */
number: number, event: IceEvent, 
/**
 * Why the computer did it.
 */
reason: Reason | null, };

export type LosingStep = { 
/**
 * The moves made once it has been, as [`review`](crate::review) counts them.
 */
step: number, mistake: Mistake, };

export type Member = { role: Role, control: Control, };

export type Mistake = { "kind": "fall", victim: CharacterId, } | { "kind": "missedRescue", victim: CharacterId, } | { "kind": "exposure", victim: CharacterId, } | { "kind": "tooLate" };

export type Move = { who: CharacterId, act: Act, 
/**
 * Why the computer chose it.
 */
reason?: Reason, };

/**
 * A field that is the same for everyone, and comes with its team.
 */
export type Occasion = { "kind": "expedition", 
/**
 * From 1.
 */
number: number, } | { "kind": "daily", date: string, 
/**
 * It was begun after its day.
 */
late: boolean, };

export type Offer = { act: Act, refusal: IceError | null, caution: Caution | null, };

export type Outcome = { "kind": "won" } | { "kind": "drowned", who: CharacterId, } | { "kind": "outOfReach", who: CharacterId, } | { "kind": "froze", who: CharacterId, } | { "kind": "polarNight" };

/**
 * How fast computer teammates move.
 */
export type Pace = "slow" | "steady" | "quick";

/**
 * A swimmer who will drown unless someone pulls them out.
 */
export type Peril = { swimmer: CharacterId, 
/**
 * The turns that will be played before time is up, this one included.
 */
turnsLeft: number, 
/**
 * Those with a rope who are near enough to a floe that may bear them both, in turn order.
 */
rescuers: Array<Rescuer>, };

/**
 * Why the computer chose an action.
 */
export type Reason = { "kind": "rescue", swimmer: CharacterId, } | { "kind": "climbOut" } | { "kind": "shelter" } | { "kind": "shelterTeammate", teammate: CharacterId, } | { "kind": "staySheltered" } | { "kind": "heal" } | { "kind": "fetch", item: Item, } | { "kind": "search" } | { "kind": "uncover" } | { "kind": "checkFooting" } | { "kind": "scout" } | { "kind": "trustWetsuit" } | { "kind": "chance" } | { "kind": "trustRope" } | { "kind": "proposeMeeting" } | { "kind": "gather" } | { "kind": "awaitTeam" } | { "kind": "stayNear", teammate: CharacterId, } | { "kind": "rest" } | { "kind": "finish" };

/**
 * A step of a finished game, and how much longer than usual to show it.
 */
export type ReplayStep = { lingerMs: number, view: View, 
/**
 * What the last move caused.
 */
events: Array<IceEvent>, 
/**
 * The moves made so far.
 */
step: number, 
/**
 * The moves in the whole game.
 */
steps: number, 
/**
 * Whether the game was given up after its last move.
 */
givenUp: boolean, };

export type Rescuer = { who: CharacterId, 
/**
 * By the shortest way, the rescue included.
 */
actionPoints: number, };

export type Role = "inuit" | "explorer";

export type Scene = { chart: Chart, difficulty: Difficulty, thinWalls: boolean, 
/**
 * The team loses when this round ends.
 */
polarNight: number | null, 
/**
 * The first version of the rules doesn't tell.
 */
hazards: Hazards | null, floes: Array<KnownFloe>, team: Array<Character>, round: number, current: CharacterId, actionPoints: number, 
/**
 * At 1, a blizzard strikes when this round ends.
 */
blizzard: number, meetingPlace: FloeId | null, outcome: Outcome | null, };

export type Secret = { footing: Footing, item: Item | null, };

/**
 * What is chosen before the deal. The default is one person and two computer teammates on Easy.
 */
export type Setup = { 
/**
 * In turn order.
 */
team: Array<Member>, difficulty: Difficulty, tutorial: boolean, 
/**
 * None in free play.
 */
occasion?: Occasion, 
/**
 * Whether it is played in a room.
 */
live?: boolean, };

export type Shape = { centre: [number, number], outline: Array<[number, number]>, 
/**
 * The floes that share a side with this one.
 */
neighbours: Array<FloeId>, };

/**
 * Free play's wins and losses under one version of the rules, at one difficulty and team size.
 */
export type Standings = { rules: number, difficulty: Difficulty, teamSize: number, won: number, lost: number, 
/**
 * Of the games won.
 */
fewestRounds: number | null, };

/**
 * The last round in which a win earns each medal. Any win earns bronze.
 */
export type Targets = { gold: number, silver: number, };

/**
 * What the page explains before a move.
 */
export type Topic = "step" | "survey" | "stepOnSurveyed" | "build" | "explorer" | "wideSurvey" | "capacity" | "clear" | "teammate" | "rescue" | "mark" | "blizzard" | "dig" | "shelter" | "scout" | "wait" | "teammateSearches" | "remove" | "lastPart" | "assemble";

/**
 * All that a player, or the computer, may know.
 */
export type View = { scene: Scene, occasion: Occasion | null, 
/**
 * An Expedition's.
 */
targets: Targets | null, medal: IceMedal | null, assisted: boolean, 
/**
 * What names this field to a friend. The tutorial and the daily field have none.
 */
code: string | null, 
/**
 * Whether a move has been made. Until then, giving up leaves no result.
 */
begun: boolean, 
/**
 * Every action within the actor's reach, allowed or not.
 */
offers: Array<Offer>, 
/**
 * For each floe, why it can't be made the meeting place.
 */
marks: Array<IceError | null>, perils: Array<Peril>, 
/**
 * The latest lines, oldest first.
 */
log: Array<LogLine>, lesson: Lesson | null, 
/**
 * What each floe hides, once the game has ended.
 */
secrets: Array<Secret> | null, 
/**
 * What each character did, once the game has ended.
 */
deeds: Array<Deeds> | null, };


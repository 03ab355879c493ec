// Made from the Rust types by `npm run bindings`. Don't edit.

import type { Board, Changes, CodeError, Error, Frame, GameId, Language, PackId, Page, PageRequest, Status, Turn } from "./shared";

export interface Commands {
  words_preferences(): WordsPreferences;
  words_set_preferences(args: { changes: Changes<WordsPreferences> }): WordsPreferences;
  /** The weights that follow English letter frequency. */
  words_english_weights(): Weights;
  /** `screens` is the screens' language. */
  words_vocabularies(args: { screens: string }): Vocabularies;
  /** Does nothing, but a browser first fetches English's lists, as for most of these requests. */
  words_load(): null;
  /** Makes a stored game's words ready, so that its views have their counts and its alphabet. */
  words_open(args: { lexicon: Lexicon }): null;
  /** Starts dealing the board that Play would need. */
  words_prepare(args: { vocabulary: Vocabulary | null }): null;
  /** The same for the challenge code in `text`. */
  words_prepare_challenge(args: { text: string }): null;
  /** With `replace`, a game in progress in the same mode is quit first. */
  words_start(args: { start: Start; replace: boolean; vocabulary: Vocabulary | null }): Frame<View, Event>;
  /** If `path` is refused, another that the `typed` letters may mean is played instead. */
  words_submit(args: { turn: Turn; path: Array<Tile>; typed: string | null }): Frame<View, Event>;
  words_reroll(args: { turn: Turn }): Frame<View, Event>;
  /** With a `length`, the hint is of a word with that many letters. */
  words_hint(args: { turn: Turn; length: number | null }): Frame<View, Event>;
  /** Reads the challenge code in `text`. */
  words_invitation(args: { text: string }): Invitation;
  words_solve(args: { letters: string; vocabulary: Vocabulary | null }): BoardReview;
  words_define(args: { word: string }): Definition | null;
  /** Opens a page of Wiktionary in the system's browser. */
  words_look_up(args: { address: string }): null;
  words_records(args: { filter: Filter; page: PageRequest; vocabulary: Vocabulary | null }): Page<Recorded>;
  words_detail(args: { id: GameId }): Detail;
  words_statistics(args: { search: string; page: PageRequest; vocabulary: Vocabulary | null }): Page<WordCount>;
  words_trends(args: { filter: Filter; vocabulary: Vocabulary | null }): Trends;
  words_missed(args: { vocabulary: Vocabulary | null }): Array<MissedWord>;
  words_delete(args: { id: GameId }): null;
  words_reset(): null;
}

export type CommandError = Error<WordsError>;

/**
 * What would come of accepting a challenge.
 */
export type Admission = { "kind": "new" } | { "kind": "replay" } | { "kind": "inProgress", id: GameId, } | { "kind": "daily", date: string, 
/**
 * Whether it is the Hunt, and not the timed board.
 */
hunt: boolean, wait: Wait, };

/**
 * The letters that a language's tiles show. Its words are kept folded: in these letters alone.
 *
 * ```
 * let german: adjoin_letters::Alphabet = serde_json::from_str(
 *     r#"{ "letters": "aäbcdefghijklmnoöpqrstuüvwxyz", "vowels": "aäeioöuü", "folds": { "ß": "ss" }, "qu": true }"#,
 * )?;
 * assert_eq!(german.fold("Größe").as_deref(), Some("grösse"));
 * assert_eq!(german.fold("Café"), None);
 * assert_eq!(german.fold_loosely("Café").as_deref(), Some("cafe"));
 * # Ok::<(), serde_json::Error>(())
 * ```
 */
export type Alphabet = { letters: string, vowels: string, folds: Record<string, string>, qu: boolean, dottedI: boolean };

/**
 * A hidden word, as far as the player may know it.
 */
export type Blank = { length: number, 
/**
 * Its first letter, where that is given.
 */
first: string | null, 
/**
 * Once it has been found, or the game has ended.
 */
word: string | null, found: boolean, };

/**
 * Why some text is not a board.
 */
export type BoardError = { "kind": "empty" } | { "kind": "notALetter", character: string, } | { "kind": "notSquare", tiles: number, } | { "kind": "unevenRows", row: number, found: number, expected: number, } | { "kind": "tooBig", width: number, height: number, } | { "kind": "wrongSize", width: number, height: number, } | { "kind": "several" } | { "kind": "tooLong" };

export type BoardReview = { grid: Grid, 
/**
 * Common words first, then by points, length and alphabet. The other fields give places in it.
 */
words: Array<Listed>, 
/**
 * Each word, with the others of its stem, shortest first. The most valuable family leads.
 */
families: Array<Array<number>>, 
/**
 * The few missed words that are most worth learning. No word is in two lessons.
 */
worthLearning: Array<Lesson>, 
/**
 * Missed words that lay closest to found ones.
 */
nearMisses: Array<Lesson>, };

export type Bonus = "doubleLetter" | "tripleLetter" | "doubleWord";

/**
 * A rule set, with what its set-up screen lets the player choose.
 */
export type Choice = { "ruleSet": "classic", size: number, timing: Timing, shortest: number, 
/**
 * Outside English they are always [`Weights::ENGLISH`], which stands for the language's own.
 */
weights: Weights, arranged: boolean, } | { "ruleSet": "bigDice", fullList: boolean, arranged: boolean, } | { "ruleSet": "wordCube", arranged: boolean, } | { "ruleSet": "hunt", size: HuntSize, } | { "ruleSet": "rush" };

export type ClockKind = "fixed" | "gaining" | "untimed";

export type Definition = { 
/**
 * The word that the senses belong to: "stone" for "stones", and also for "stone".
 */
headword: string, 
/**
 * One to three, the most used first.
 */
senses: Array<Sense>, };

/**
 * All about one ended game.
 */
export type Detail = { summary: Summary, setup: Setup, status: Status, standing: Standing, goal: Goal, hunt: HuntView | null, rush: RushView | null, bestWord: Played | null, 
/**
 * The most that its boards could give. `None` if its pack isn't on the device: `boards` then
 * list only the words that were played.
 */
possible: number | null, boards: Array<BoardReview>, 
/**
 * The code that challenges a friend to it. A practice board has none.
 */
challenge: string | null, };

export type Event = { "kind": "found", played: Played, 
/**
 * Added to the clock.
 */
seconds: number, 
/**
 * What the run multiplied its points by.
 */
multiplier: number, } | { "kind": "rerolled" } | { "kind": "hinted" };

/**
 * How much to make of a word: more for a long one, a rare one or a hidden one.
 */
export type Feel = { size: Splash, 
/**
 * Whether it is outside the common words.
 */
rare: boolean, };

/**
 * Which of a vocabulary's games to list. What is left out matches all.
 */
export type Filter = { ruleSet: string | null, size: number | null, minutes: number | null, };

export type Goal = { 
/**
 * The score, less a Hunt's bonus words.
 */
points: number, rank: Rank, 
/**
 * Every rank, rising from 0 points.
 */
ladder: Array<Rung>, 
/**
 * The seconds a word that the last rank allows, if the points are there and came too slowly.
 */
pace: number | null, };

/**
 * A board with all that a gesture needs, so that no finger waits for a command.
 */
export type Grid = { width: number, 
/**
 * What each tile spells, in lower case.
 */
letters: Array<string>, neighbours: Array<Array<Tile>>, 
/**
 * Absent for the English lists.
 */
language?: Language, 
/**
 * Absent for the English lists, and while a pack is closed.
 */
typing?: Typing, };

/**
 * The help on offer during play.
 */
export type Help = { 
/**
 * Counts the common words left, by length.
 */
wordsLeft: boolean, 
/**
 * Fades the tiles that no common word needs any more.
 */
fade: boolean, hints: boolean, };

/**
 * As much of a hint as has been given.
 */
export type HintView = { start: Array<Tile>, 
/**
 * The whole word's number of letters.
 */
length: number, };

export type HuntSize = "small" | "medium" | "large";

export type HuntView = { total: number, found: number, 
/**
 * How many words were found besides the targets.
 */
bonus: number, 
/**
 * How many tiles hints have shown.
 */
hints: number, 
/**
 * For each tile, how many of the targets left can start there. Empty while paused.
 */
starts: Array<number>, 
/**
 * Practice has none.
 */
longest: Blank | null, };

/**
 * What a challenge code holds, to show before the game starts.
 */
export type Invitation = { choice: Choice, vocabulary: Vocabulary, score: number, admission: Admission, };

export type LengthCount = { length: number, count: number, };

export type Lesson = { kind: LessonKind, 
/**
 * In a near miss, the word that the player came close with.
 */
found: number | null, 
/**
 * Common words, and at least one.
 */
missed: Array<number>, };

export type LessonKind = "longWord" | "theme" | "biggest" | "family" | "staple" | "endings" | "anagrams";

/**
 * One language's words, at one version. Deals and scores rest on it, so a version never changes.
 *
 * It is written `en-1`, `en-2`, or as its pack's id. A pack that isn't [open](Self::is_open) has
 * no words.
 */
export type Lexicon = string;

export type Listed = { 
/**
 * In its true spelling.
 */
word: string, 
/**
 * As its tiles spell it.
 */
key: string, 
/**
 * The player's own path, where they found the word.
 */
path: Array<Tile>, points: number, found: boolean, 
/**
 * Whether a player is expected to find it. In a Hunt, only the targets are.
 */
common: boolean, role: Role, };

export type MissedWord = { word: string, misses: number, };

/**
 * How a mouse enters a word, besides dragging.
 */
export type Mouse = "click" | "glide";

/**
 * How a game came to be played.
 */
export type Occasion = { "kind": "ordinary" } | { "kind": "daily", date: string, } | { "kind": "late", date: string, } | { "kind": "challenge", score: number, } | { "kind": "practice", words: Array<string>, } | { "kind": "live", minutes: number, };

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb" | "pronoun" | "determiner" | "preposition" | "conjunction" | "interjection";

/**
 * Why some tiles are not a path.
 */
export type PathError = { "kind": "offBoard", tile: Tile, } | { "kind": "repeated", tile: Tile, } | { "kind": "notTouching", tile: Tile, };

export type Played = { 
/**
 * In its true spelling.
 */
word: string, 
/**
 * As its tiles spell it, which is how lists and boards know it.
 */
key: string, path: Array<Tile>, points: number, role: Role, };

export type Rank = "beginner" | "spotter" | "seeker" | "wordsmith" | "master" | "legend";

export type RecipeError = { "kind": "size", size: number, } | { "kind": "weight", letter: string, weight: number, } | { "kind": "weights" } | { "kind": "packMissing" } | { "kind": "noWords" };

/**
 * An ended game, as a list shows it.
 */
export type Recorded = { id: GameId, 
/**
 * `None` if its result is damaged.
 */
choice: Choice | null, endedAt: number, 
/**
 * Equal for games whose scores may be compared.
 */
setup: string, ruleSet: string, size: number, 
/**
 * 0 with no clock.
 */
minutes: number, occasion: string, helped: boolean, score: number, rerolls: number, wordCount: number, commonFound: number, commonTotal: number, 
/**
 * Its board had been seen before, so it is nobody's best.
 */
replay: boolean, 
/**
 * `None` for a game that ended before there were ranks.
 */
rank: Rank | null, 
/**
 * The word list that it was played with, such as `en-2`, or a pack's id.
 */
list: string, 
/**
 * What its records are kept by: a language's code, or the id of a player's own list.
 */
vocabulary: string, };

/**
 * Why a well-formed path scores nothing.
 */
export type RejectReason = "tooShort" | "alreadyFound" | "notAWord" | "outsideList";

/**
 * What a word is to the game that it is played in.
 */
export type Role = "plain" | "target" | "bonus" | "theme" | "longWord";

export type RuleSet = "classic" | "bigDice" | "wordCube" | "hunt" | "rush";

/**
 * All that the engine knows about a rule set.
 */
export type Rules = { timing: Timing, shortest: number, scoring: Scoring, list: Tier, 
/**
 * `None` where there is no re-roll.
 */
rerollCost: number | null, };

export type RunView = { 
/**
 * How many in a row, as of the last word.
 */
words: number, 
/**
 * The one that the last word got.
 */
multiplier: number, 
/**
 * The number of words at which the multiplier next rises.
 */
nextAt: number | null, 
/**
 * The elapsed time from which a word starts a new run.
 */
lapsesAtMs: number | null, windowMs: number, };

export type Rung = { rank: Rank, points: number, };

export type RushTile = { value: number, bonus: Bonus | null, };

export type RushView = { 
/**
 * Empty while paused.
 */
tiles: Array<RushTile>, 
/**
 * With none, the quest is one long word.
 */
theme: Theme | null, quest: Array<Blank>, run: RunView, };

export type Scoring = "perLetter" | "byLength" | "byValue";

export type Sense = { partOfSpeech: PartOfSpeech, gloss: string, };

/**
 * Everything about a game that is settled before the deal.
 */
export type Setup = { choice: Choice, occasion: Occasion, help: Help, 
/**
 * Whether the player had seen the board before.
 */
replay?: boolean, 
/**
 * The word list that deals its boards and judges its words.
 */
lexicon?: Lexicon, };

export type Splash = "small" | "medium" | "large" | "huge";

/**
 * How a game compares with the others of its set-up.
 */
export type Standing = { "kind": "only" } | { "kind": "best" } | { "kind": "tied" } | { "kind": "behind", best: number, } | { "kind": "replay" };

/**
 * Which game to start.
 */
export type Start = { "kind": "preferred", ruleSet: RuleSet, } | { "kind": "chosen", choice: Choice, } | { "kind": "daily", hunt: boolean, day: string | null, } | { "kind": "challenge", text: string, } | { "kind": "practice" } | { "kind": "lesson", list: PackId, board: Board, };

export type Summary = { id: GameId, endedAt: number, 
/**
 * Equal for games whose scores may be compared.
 */
setup: string, ruleSet: string, size: number, 
/**
 * 0 with no clock.
 */
minutes: number, occasion: string, helped: boolean, score: number, rerolls: number, wordCount: number, commonFound: number, commonTotal: number, 
/**
 * Its board had been seen before, so it is nobody's best.
 */
replay: boolean, 
/**
 * `None` for a game that ended before there were ranks.
 */
rank: Rank | null, 
/**
 * The word list that it was played with, such as `en-2`, or a pack's id.
 */
list: string, 
/**
 * What its records are kept by: a language's code, or the id of a player's own list.
 */
vocabulary: string, };

export type Theme = "animals" | "birds" | "body" | "clothes" | "colours" | "drinks" | "feelings" | "food" | "home" | "jobs" | "landscape" | "music" | "plants" | "sea" | "sport" | "tools" | "travel" | "weather";

/**
 * How much of a [`Lexicon`] is meant. Each holds all of the next.
 */
export type Tier = "full" | "common" | "everyday";

/**
 * A place on a board, counted row by row from 0.
 */
export type Tile = number;

export type Timing = { "kind": "fixed", minutes: number, } | { "kind": "gaining", minutes: number, } | { "kind": "untimed" };

export type Trends = { 
/**
 * The latest games, oldest first.
 */
games: Array<Summary>, 
/**
 * Across all games, whatever the filter.
 */
lengths: Array<LengthCount>, bests: Array<Recorded>, };

/**
 * How keys become tiles.
 */
export type Typing = { alphabet: Alphabet, 
/**
 * Each tile's letter without its mark.
 */
unmarked: Array<string>, };

export type View = { 
/**
 * In practice, it lists only those of its words that have been found.
 */
setup: Setup, rules: Rules, score: number, 
/**
 * `None` while paused.
 */
grid: Grid | null, 
/**
 * The words played on each board; the current board is last.
 */
played: Array<Array<Played>>, 
/**
 * How many words end an untimed game, less those found.
 */
toFind: number | null, 
/**
 * How many of the words being practised are still to be found.
 */
toPractise: number | null, wordsLeft: Array<WordsLeft> | null, faded: Array<Tile>, hint: HintView | null, 
/**
 * Whether a hint has been taken in this game.
 */
hinted: boolean, 
/**
 * Of the last word played on this board.
 */
latest: Feel | null, goal: Goal, hunt: HuntView | null, rush: RushView | null, };

export type Vocabularies = { 
/**
 * The one to play with while the player has chosen none.
 */
usual: Vocabulary, 
/**
 * Those that have a game, ended or in progress.
 */
played: Array<Vocabulary>, };

/**
 * What records are kept by: a language, whichever version of its words, or a player's own list.
 *
 * It is written as the language's code, or as the list's id.
 */
export type Vocabulary = string;

/**
 * What keeps a daily board out of sight.
 */
export type Wait = "today" | "unfinished" | "toCome" | "openElsewhere";

/**
 * How likely each letter of an alphabet is, from 1 to 5. Vowels are weighed against vowels, and
 * consonants against consonants.
 */
export type Weights = number[];

export type WordCount = { word: string, count: number, };

export type WordsError = { "kind": "refused", word: string, reason: RejectReason, } | { "kind": "path", cause: PathError, } | { "kind": "recipe", cause: RecipeError, } | { "kind": "board", cause: BoardError, } | { "kind": "challenge", cause: CodeError, } | { "kind": "packClosed", pack: PackId, } | { "kind": "noSuchLanguage" } | { "kind": "minutes", minutes: number, } | { "kind": "shortest", shortest: number, } | { "kind": "noReroll" } | { "kind": "hintsOff" } | { "kind": "nothingToHint" } | { "kind": "dailyPlayed" } | { "kind": "dailyFirst", wait: Wait, } | { "kind": "nothingToPractise" } | { "kind": "wrongBoard" } | { "kind": "wrongRules" } | { "kind": "wrongMove" };

export type WordsLeft = { length: number, count: number, 
/**
 * With those that have been found.
 */
total: number, };

/**
 * The settings of Words. They are flat, so that a bad value resets nothing but itself.
 */
export type WordsPreferences = { 
/**
 * The words' language, or a player's own list. `None` until it is chosen, or a game is started.
 */
vocabulary: Vocabulary | null, 
/**
 * The one that Play starts.
 */
ruleSet: RuleSet, size: number, minutes: number, clock: ClockKind, shortest: number, weights: Weights, classicArranged: boolean, classicMouse: Mouse, bigDiceFullList: boolean, bigDiceArranged: boolean, bigDiceMouse: Mouse, wordCubeArranged: boolean, wordCubeMouse: Mouse, huntSize: HuntSize, huntMouse: Mouse, rushMouse: Mouse, helpWordsLeft: boolean, helpFade: boolean, helpHints: boolean, 
/**
 * Whether a review lists rare words too.
 */
rareWords: boolean, 
/**
 * Whether the player has been shown how to enter a word.
 */
introduced: boolean, 
/**
 * Whether a result has suggested the English weights.
 */
englishSuggested: boolean, };


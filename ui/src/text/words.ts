import type {
  Choice,
  Detail,
  Recorded,
  Rules,
  RuleSet,
  Summary,
  WordsPreferences,
} from "../bindings/words";
import { count, number } from "../kit/format";
import { isTimed } from "../words/choice";
import { text as card, ruleSets } from "./words-card";
import { choice, contest, minutes, settings, square, timing } from "./words-contest";
import { goal, hunt, ranks } from "./words-goals";

const points = (value: number): string => count(value, "point");
const words = (value: number): string => count(value, "word");
/** What Records' filters tell apart. */
const kind = (game: Summary): string =>
  `${card.mode(game.ruleSet)} ${square(game.size)}, ${minutes(game.minutes)}`;

function clockOf(chosen: Choice): string {
  return isTimed(chosen) ? "The clock starts when you accept." : "There is no clock.";
}

/** As a tile shows it: "Qu" or one capital. */
export function tileFace(letters: string): string {
  return letters.charAt(0).toUpperCase() + letters.slice(1);
}

export const text = {
  ...card,
  ruleSets,
  square,
  points,
  words,
  choice,
  settingsOf: settings,
  ruleSet: "Rule set",
  board: "Board",
  menu: {
    play: "Play",
    settings: "Settings",
    howToPlay: "How to play",
    practice: "Practice",
    practiceDetail: "A Hunt for the words you miss",
    challenge: "Enter a challenge",
    challengeDetail: "A friend's link or code",
    solve: "Solve a board",
    solveDetail: "Every word on your own board",
    about(ruleSet: RuleSet, now: WordsPreferences): string[] {
      const clock = timing({ kind: now.clock, minutes: now.minutes });
      return {
        hunt: [...hunt.about[now.huntSize], "hints"],
        rush: ["bonus tiles", "hidden words", "runs"],
        classic: [square(now.size), clock, "a point a letter"],
        bigDice: ["5×5", "no clock", now.bigDiceFullList ? "all words" : "1,000 everyday words"],
        wordCube: ["5×5", "2 minutes", "4 letters or more"],
      }[ruleSet];
    },
    replacing: {
      title: "A game is in progress",
      body: "Starting a new one ends it, and records its score as it stands.",
      action: "End it and start",
    },
  },
  play: {
    time: "Time",
    toFind: "To find",
    score: "Score",
    reroll: "Re-roll",
    rerollFor: (cost: number): string => `Re-roll, for ${points(cost)}`,
    rerolled: (score: number): string => `New board. Score ${number(score)}.`,
    quit: "Quit",
    quitTitle: "Quit this game?",
    quitBody: (score: number): string => `It ends here, and is recorded with ${points(score)}.`,
    quitBodyUnplayed: "You haven't played anything, so it won't be recorded.",
    keepPlaying: "Keep playing",
    pause: "Pause",
    paused: "Paused",
    resume: "Resume",
    leave: "Save and leave",
    submit: "Submit",
    takeBack: "Take back a letter",
    word: "Current word",
    hint: "Hint",
    hinted: (start: string, length: number): string =>
      `Hint: ${length} letters, starting ${[...start.toUpperCase()].join(" ")}`,
    played: "Words played",
    total: (found: number, score: number): string => `${words(found)}, ${points(score)}`,
    found: (word: string, gained: number, score: number): string =>
      `${word}, ${points(gained)}. Score ${number(score)}.`,
    gained: (seconds: number): string => `+${seconds} s`,
    secondsLeft: (seconds: number): string => `${seconds} seconds left`,
    toBeat: (theirs: number, own: number): string =>
      own > theirs ? `Ahead of ${number(theirs)}` : `To beat: ${number(theirs)}`,
    toPractise: (left: number): string =>
      left ? `${number(left)} of your missed words to find` : "You found all your missed words",
    wordsLeft: "Common words left",
    ofLength: (length: number): string => `${length} letters`,
    aim: "Find as many words as you can",
    example: [..."WORD"],
    ways: "Drag, tap or type",
    howTo: (rules: Rules): string =>
      `Join touching letters into words of ${rules.shortest} or more, diagonals included.`,
    nowSubmit: "Add more letters, or Submit",
    notOnBoard: "Not on the board",
    refusals: {
      tooShort: (rules: Rules): string => `Too short: ${rules.shortest} letters or more`,
      alreadyFound: (): string => "Already found",
      notAWord: (): string => "Not a word",
      outsideList: (): string => "A word, but not an everyday one",
    },
    endings: { timeUp: "Time's up", finished: "You found them all", quit: "Game over" },
    tile(letters: string, marks: Record<"next" | "faded" | "hinted", boolean>, note = ""): string {
      const { next, faded, hinted } = marks;
      const said = [note, next && "may come next", faded && "faded", hinted && "hint"];
      return [tileFace(letters), ...said.filter(Boolean)].join(", ");
    },
  },
  result: {
    playAgain: "Play again",
    newBoard: "New board",
    done: "Done",
    standing({ standing, setup, summary }: Detail, english: number[]): string {
      const name = contest(setup.choice, summary, english);
      switch (standing.kind) {
        case "only":
          return `Your first game of ${name}`;
        case "best":
          return `Your best for ${name}`;
        case "tied":
          return `Ties your best for ${name}`;
        case "behind":
          return `Your best for ${name} is ${number(standing.best)}`;
        case "replay":
          return "Replay: you had seen this board, so it doesn't count for bests";
      }
    },
    versus({ score, replay }: Summary, toBeat: number): string {
      // A replay's code may be the player's own.
      const target = `${replay ? "the code's" : "your friend's"} ${points(toBeat)}`;
      if (score === toBeat) return `You matched ${target}`;
      return `${score > toBeat ? "You beat" : "You didn't beat"} ${target}`;
    },
    english: "Play with English letters",
    englishDetail: "Fewer of J, Q, X and Z, and more words",
    facts: {
      size: "Board size",
      minutes: "Minutes",
      noClock: "No clock",
      words: "Words",
      rerolls: "Re-rolls",
      bestWord: "Best word",
      none: "None",
      possible: "Most possible",
      played: (when: string): string => `Played ${when}`,
    },
    challenge: "Challenge a friend",
    challengeBody: "This deals the same game, with your score to beat. It shows none of the words.",
    shared({ setup, summary, hunt: hunted, goal: reached }: Detail): string {
      const found = hunted ? `${hunt.tally(hunted.found, hunted.total)}, ` : "";
      return [
        `Adjoin Words: ${choice(setup.choice)}`,
        `${goal.stars(reached)} ${ranks[reached.rank]}`,
        `${found}${points(summary.score)}. Can you beat that?`,
      ].join("\n");
    },
    delete: "Delete game",
    deleteTitle: "Delete this game?",
    deleteBody: "Its words leave your statistics too. This can't be undone.",
    damagedTitle: "This game is damaged",
    damagedBody:
      "It can't be opened. Deleting it takes its score and words out of your records. Your other games are safe.",
  },
  history: {
    filter: "Filter",
    any: "All",
    size: "Board size",
    minutes: "Minutes",
    noClock: "None",
    setup: (game: Recorded, english: number[]): string =>
      game.choice ? settings(game.choice, english) : kind(game),
    tally(game: Summary): string {
      const found =
        game.ruleSet === "hunt"
          ? hunt.tally(game.commonFound, game.commonTotal)
          : words(game.wordCount) +
            (game.ruleSet === "rush" ? "" : `, ${count(game.rerolls, "re-roll")}`);
      return game.rank ? `${ranks[game.rank]} · ${found}` : found;
    },
    occasion: ({ occasion }: Summary): string =>
      ({ daily: "Daily", late: "Played late" })[occasion] ?? card.mode(occasion),
    helped: "With help",
    replay: "Replay",
    noGames: "No games yet",
    noGamesDetail: "Finish a game of Words, and it will be here.",
    noMatches: "No games match",
    noMatchesDetail: "Try another filter.",
    search: "Search your words",
    word: "Word",
    timesPlayed: "Times played",
    noWords: "No words yet",
    noWordsDetail: "Every word that you play is counted here when its game ends.",
    noSuchWord: "No word of yours has that in it",
    noSuchWordDetail: "Try fewer letters.",
    scores: "Score",
    shares: "Share of common words found",
    lengths: "Word lengths, in all games",
    game: "Game",
    letters: "Letters",
    wordCount: "Words",
    latest: (games: number): string => (games > 1 ? `Your last ${games} games` : "Your last game"),
    kind,
    bests: "Bests",
  },
  settings: {
    title: "Words settings",
    size: "Board size",
    clock: "Clock",
    clocks: { fixed: "Fixed", gaining: "Gaining", untimed: "None" },
    gainingDetail: "Each word adds a second a letter",
    minutes: "Minutes",
    shortest: "Shortest word",
    letters: "Letters",
    arranged: "Arranged",
    asRolled: "As rolled",
    arrangedDetail: "The letters dealt are moved about to make more words",
    asRolledDetail: "The letters stay where they fall",
    fullList: "Full word list",
    fullListDetail: "In place of the 1,000 everyday words",
    mouse: "Mouse",
    mice: { click: "Click each letter", glide: "Glide" },
    miceDetail: {
      click: "Click the letters, then Submit. Dragging and typing work too.",
      glide: "Click the first letter, move over the rest, and click the last.",
    },
    weights: "Letter weights",
    weightsDetail: "Weight 5 is five times as likely as 1, among the vowels or the consonants.",
    english: "English",
    equal: "Equal",
    help: "Help during play",
    helpDetail: "A game with help is marked in Records. Today's board has none.",
    wordsLeft: "Words left, by length",
    fade: "Fade spent tiles",
    fadeDetail: "When no common word needs a tile any more",
    hints: "Hint button",
    hintsDetail: "Shows where a word starts, then more",
    reset: "Reset records and statistics",
    resetTitle: "Reset all Words records?",
    resetBody:
      "Every finished game, your word statistics and your streak are deleted. This can't be undone.",
    resetAction: "Delete everything",
    resetDone: "Your Words records are empty.",
  },
  practice: {
    about:
      "The common words that you've missed most in your last 50 games. Practice hides several in a Hunt of their own, with hints and no clock.",
    start: "Practise these",
    misses: (misses: number): string => `missed ${misses === 1 ? "once" : `${misses} times`}`,
    none: "Nothing to practise yet",
    noneDetail: "Play a game or two, and the words that you miss will gather here.",
  },
  challenge: {
    title: "A challenge",
    how: (chosen: Choice): string =>
      `Drag across touching letters to make words, on the same board as your friend. ${clockOf(chosen)}`,
    code: "Challenge code",
    detail: "Paste the link or the code, or the whole message that it came in.",
    none: "No code yet?",
    howToSend: "Finish any game and choose Challenge a friend. They play the same board.",
    toBeat: (score: number): string => `Beat ${points(score)}`,
    start: "Accept the challenge",
    seen: "You've seen this board, so your game will be a replay, and won't count for bests.",
    replay: "Play it again",
  },
  solve: {
    letters: "The board's letters",
    detail:
      "Row by row, with q for Qu. Unless it is square, put each row on its own line. Up to 8×8.",
    example: "For example:\nstar\nqien\nulto\ndamp",
    solve: "Solve",
  },
};

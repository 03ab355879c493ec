import type {
  Block,
  BlocksSetup,
  BlocksTarget,
  BlocksView,
  CommandError,
  Place,
  Score,
} from "../bindings/blocks";
import { count, date, number, ordinal } from "../kit/format";
import { text as card } from "./blocks-card";
import { describeAppError } from "./shell";

const COLOURS = ["red", "yellow", "blue", "green", "lilac", "grey"];
const SHAPES = ["circle", "triangle", "diamond", "square", "star", "cross"];

function nameOf({ kind }: Block): string {
  if (kind.kind === "bomb") return "bomb";
  return `${COLOURS[kind.colour]} ${kind.kind === "plain" ? SHAPES[kind.colour] : "eliminator"}`;
}

// Up to 225 of these are worded for each move, so they skip `Intl`.
function describe(block: Block, target: BlocksTarget | undefined): string {
  if (!target) return `${nameOf(block)}, alone`;
  const size = `${block.kind.kind === "plain" ? "group of" : "destroys"} ${target.blocks.length}`;
  return `${nameOf(block)}, ${size}, worth ${target.points}`;
}

const located = (block: Block, target: BlocksTarget | undefined): string =>
  `${describe(block, target)}, column ${block.x + 1}, row ${block.y + 1} from the bottom`;

function againstPar(score: number, par: number): string {
  if (score === par) return "Exactly par";
  return `${number(Math.abs(score - par))} ${score > par ? "above" : "short of"} par`;
}

function progress({ par, board, destroyed, quota, level, phase }: BlocksView): string {
  if (par !== null) return `Par ${number(par)} · ${count(board.blocks.length, "block")} left`;
  if (destroyed < quota) return `${destroyed} of ${quota} blocks to reach level ${level + 1}`;
  if (board.blocks.length === 0) return "Board cleared";
  return phase === "playing" ? "Quota met. An empty board adds 1,000" : "Quota met";
}

export const text = {
  ...card,
  menu: {
    newGame: "New Game",
    newGameDetail: "From level 1",
    loadGame: "Load Game",
    nothingSaved: "Nothing saved yet",
    puzzleDetail: "One board of SameGame, against par",
    settings: "Settings",
    instructions: "Instructions",
    replace: {
      levels: {
        title: "Replace your saved game?",
        body: "A new game takes its place, and its score is lost.",
        action: "Replace",
      },
      puzzle: {
        title: "Replace your saved puzzle?",
        body: "A new puzzle takes its place, and its score is lost.",
        action: "Replace",
      },
    },
  },
  name: {
    title: "What's your name?",
    label: "Name",
    detail: (longest: number): string =>
      `It goes beside your scores from your next game. Up to ${longest} characters.`,
    tooLong: (length: number, longest: number): string =>
      `That's ${length} characters, and the most is ${longest}.`,
    skip: "Skip",
    save: "Save",
  },
  board: { name: "Board", empty: "empty", cell: describe },
  play: {
    title({ setup, level, assisted }: BlocksView): string {
      const name =
        setup.mode === "puzzle" ? `${setup.size}×${setup.size} puzzle` : `Level ${level}`;
      return assisted ? `${name} · assisted` : name;
    },
    progress,
    pause: "Pause",
    hint: "Hint",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    lone: "A lone block can't be broken",
    idle({ hint, phase, par }: BlocksView, searching: boolean, clearable?: boolean): string {
      if (searching) return "Thinking…";
      if (phase !== "playing") return "No groups left";
      if (hint?.passes === false) return `Best try: it won't ${par === null ? "pass" : "clear"}`;
      if (hint) return "Try the ringed group";
      return clearable === false ? "May not be clearable" : "Tap a group";
    },
    worth(
      { kind }: Block,
      { blocks, points }: BlocksTarget,
      { mode }: BlocksSetup,
      selected: boolean,
    ): { label: string; sum: string } {
      const multiplied = kind.kind === "plain" && mode !== "puzzle";
      return {
        label: selected ? "Tap again" : count(blocks.length, "block"),
        sum:
          multiplied && !selected
            ? `×${blocks.length - 1} = ${number(points)}`
            : `+${number(points)}`,
      };
    },
    broken: (blocks: number, points: number, view: BlocksView): string =>
      `${count(blocks, "block")} for ${count(points, "point")}. ${progress(view)}.`,
    takenBack: (view: BlocksView): string => `Taken back. ${count(view.score, "point")}.`,
    hinted: (block: Block, target: BlocksTarget | undefined): string =>
      `Hint: ${located(block, target)}.`,
  },
  assist: {
    hint: { title: "Use a hint?", action: "Use a hint" },
    undo: { title: "Undo that tap?", action: "Undo the tap" },
    body: ({ mode }: BlocksSetup): string =>
      mode === "levels"
        ? "This game will be marked as assisted. It stays in your scores, but can't be submitted."
        : "This puzzle will be marked as assisted in your scores.",
  },
  pause: { title: "Paused", resume: "Resume", quit: "Quit and Save" },
  passed: {
    title: ({ level, board }: BlocksView): string =>
      `Level ${level} ${board.blocks.length === 0 ? "cleared!" : "passed"}`,
    detail: ({ destroyed, boardScore }: BlocksView): string =>
      `${count(destroyed, "block")} for ${count(boardScore, "point")}`,
    next: "Next level",
  },
  stuck: {
    title: "No groups left",
    detail({ board }: BlocksView, clearable?: boolean): string {
      const left = `${count(board.blocks.length, "block")} to go.`;
      if (clearable === undefined) return left;
      return clearable
        ? `${left} From the start, this board can be cleared.`
        : `${left} The solver found no way to clear this board.`;
    },
    undo: "Step back",
    restart: "Start over",
    finish: "Finish with this score",
  },
  over: {
    title({ par, board }: BlocksView): string {
      if (par === null) return "Game over";
      return board.blocks.length === 0 ? "Puzzle cleared!" : "Puzzle finished";
    },
    detail: ({ par, score, level, destroyed, quota }: BlocksView): string =>
      par === null
        ? `Level ${level}: ${count(quota - destroyed, "block")} short of the quota`
        : againstPar(score, par),
    place({ rank, of, best }: Place, { score, assisted }: BlocksView): string {
      const standing = `${ordinal(rank)} of ${number(of)}`;
      const place =
        of > 1 && score === best
          ? `${rank === 1 ? "New best!" : "Ties your best:"} ${standing}`
          : `${standing} in your scores`;
      return assisted ? `${place}, assisted` : place;
    },
    menu: "Return to Menu",
    again: "Play again",
  },
  bestLine: {
    title: "Best line",
    best: (score: number): string => `Best found: ${number(score)}`,
    player: (score: number, best: number): string =>
      score === best ? "You matched it!" : `You: ${number(score)}`,
    tap: (made: number, all: number): string => `${made} of ${count(all, "tap")}`,
    next: (block: Block, target: BlocksTarget | undefined): string =>
      `Next: ${located(block, target)}.`,
    back: "Previous tap",
    forward: "Next tap",
    play: "Play",
    pause: "Pause",
    close: "Close",
  },
  puzzle: {
    title: "Puzzle",
    about:
      "Every new puzzle can be cleared. Undo, Redo and Restart are free, and the solver's score is par.",
    size: "Size",
    colours: "Colours",
    play: "New puzzle",
    continue: "Continue",
    code: "Puzzle code",
    codeDetail: "Play a board that someone has shared.",
    open: "Open",
    share: "Share",
    shareTitle: "Share this puzzle",
    shareBody: "Anyone who opens this, or enters it under Puzzle, gets the same board.",
  },
  scoreList: {
    best: (score: number): string =>
      `Your best game, with ${count(score, "point")}, isn't on the leaderboard.`,
    top: "Show the top scores",
    again: "Play this board",
    which: "Which scores",
    tabs: { levels: "Levels", puzzle: "Puzzle", online: "Online" },
    local: "Your scores",
    nameless: "Anonymous",
    detail({ level, par, assisted, endedAt }: Score): string {
      const reached = par === null ? `Level ${level}` : `Par ${number(par)}`;
      return [reached, date(endedAt), ...(assisted ? ["assisted"] : [])].join(" · ");
    },
    none: "No scores yet",
    noneDetail: "Finish a game, and it will be here.",
    play: "Play",
  },
  settings: {
    title: "Settings",
    noName: "Not set",
    tapTwice: "Tap twice to break",
    tapTwiceDetail: "The first tap selects a group and shows its points",
    reset: "Reset local scores",
    resetQuestion: {
      title: "Reset your local scores?",
      body: "Every Destructo-Block score on this device is deleted for good. Saved games, settings and online scores stay.",
      action: "Reset",
    },
    resetDone: "Your local scores have been cleared.",
  },
};

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "noBlock":
    case "loneBlock":
      return "There is no group there.";
    case "notOpen":
      return "That can't be done just now.";
    case "cancelled":
      return "The search was stopped.";
    case "badSetup":
      return "A puzzle is 5, 10 or 15 blocks wide, with 3 to 5 colours.";
    case "wrongBoard":
      return `Level ${error.level} couldn't be dealt.`;
    case "badCode":
      return "That isn't a puzzle code. One has twelve letters and digits: check it for a typo or a missing end.";
    case "newerCode":
      return "That code is from a newer Adjoin. Update to play it.";
    default:
      return describeAppError(error);
  }
}

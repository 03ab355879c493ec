import type {
  Block,
  BlocksEvent,
  BlocksSetup,
  BlocksTarget,
  BlocksView,
  CommandError,
  Place,
  Score,
  Start,
} from "../bindings/blocks";
import { count, date, number, ordinal } from "../kit/format";
import { text as card } from "./blocks-card";
import { text as modes } from "./blocks-modes";
import { nameOf } from "./blocks-names";
import { describeAppError } from "./shell";

// Up to 225 of these are worded for each move, so they skip `Intl`.
function describe({ kind }: Block, target: BlocksTarget | undefined): string {
  const name = nameOf(kind);
  if (!target) return ["stone", "ice", "gem"].includes(kind.kind) ? name : `${name}, alone`;
  const { blocks, changes, points } = target;
  if (kind.kind === "paint") return `${name}, turns ${changes.length}`;
  // Only a boost takes a block by itself for nothing.
  if (blocks.length === 1 && points === 0) return name;
  const isGroup = ["plain", "multiplier", "wild"].includes(kind.kind);
  const also = changes.length > 0 ? `, ${isGroup ? "thaws" : "paints"} ${changes.length}` : "";
  return `${name}, ${isGroup ? "group of" : "destroys"} ${blocks.length}, worth ${points}${also}`;
}

const located = (block: Block, target: BlocksTarget | undefined): string =>
  `${describe(block, target)}, column ${block.x + 1}, row ${block.y + 1} from the bottom`;

function againstPar(score: number, par: number): string {
  if (score === par) return "Exactly par";
  return `${number(Math.abs(score - par))} ${score > par ? "above" : "short of"} par`;
}

function progress(view: BlocksView): string {
  if (view.progress) return modes.standing(view, view.progress);
  const { par, board, destroyed, quota, level, phase } = view;
  if (par !== null) return `Par ${number(par)} · ${count(board.blocks.length, "block")} left`;
  if (destroyed < quota) return `${destroyed} of ${quota} blocks to reach level ${level + 1}`;
  if (board.blocks.length === 0) return "Board cleared";
  return phase === "playing" ? "Quota met. An empty board adds 1,000" : "Quota met";
}

export const text = {
  ...card,
  menu: {
    newGame: "New Game",
    newGameDetail: "Classic, from level 1",
    loadGame: "Load Game",
    nothingSaved: "Nothing saved yet",
    puzzleDetail: "One board of SameGame",
    settings: "Settings",
    instructions: "Instructions",
    replace(start: Start): { title: string; body: string; action: string } {
      const mode = start.kind === "fresh" ? start.setup.mode : "levels";
      const what = mode === "puzzle" ? "puzzle" : mode === "adventure" ? "level" : "game";
      return {
        title: `Replace your saved ${what}?`,
        body: `A new ${what} takes its place, and its score is lost.`,
        action: "Replace",
      };
    },
  },
  name: {
    title: "What's your name?",
    label: "Name",
    detail: (longest: number): string =>
      `It goes beside your scores from your next game. Up to ${longest} characters.`,
    tooLong: (length: number, longest: number): string =>
      `That's ${length} characters, and the most is ${longest}.`,
    save: "Save",
  },
  board: { name: "Board", empty: "empty", cell: describe },
  play: {
    title({ setup, level, assisted, board }: BlocksView): string {
      const name = {
        levels: `Level ${level}`,
        tutorial: `Level ${level}`,
        adventure: `Level ${level}`,
        endless: `Endless ${level}`,
        daily: "Daily puzzle",
        puzzle: `${board.width}×${board.height} puzzle`,
      }[setup.mode];
      return assisted ? `${name} · assisted` : name;
    },
    progress,
    pause: "Pause",
    hint: "Hint",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    idle(view: BlocksView, searching: boolean, clearable?: boolean): string {
      const { hint, phase, par } = view;
      if (searching) return "Thinking…";
      if (phase !== "playing") return modes.spent(view);
      if (hint?.passes === false) return `Best try: it won't ${par === null ? "pass" : "clear"}`;
      if (hint) return "Try the ringed group";
      return clearable === false ? "May not be clearable" : "Tap a group";
    },
    worth(
      { kind }: Block,
      { blocks, changes, points }: BlocksTarget,
      { mode }: BlocksSetup,
      selected: boolean,
    ): { label: string; sum: string } {
      if (kind.kind === "paint")
        return { label: selected ? "Tap again" : "Paints", sum: number(changes.length) };
      // Beside the boosts there is no room for the working.
      const multiplied = kind.kind === "plain" && (mode === "levels" || mode === "tutorial");
      return {
        label: selected ? "Tap again" : count(blocks.length, "block"),
        sum:
          multiplied && !selected
            ? `×${blocks.length - 1} = ${number(points)}`
            : `+${number(points)}`,
      };
    },
    happened: (events: BlocksEvent[], view: BlocksView): string =>
      [...events.map(modes.happened).filter(Boolean), `${progress(view)}.`].join(" "),
    takenBack: (view: BlocksView): string => `Taken back. ${count(view.score, "point")}.`,
    hinted: (block: Block, target: BlocksTarget | undefined): string =>
      `Hint: ${located(block, target)}.`,
  },
  assist: {
    hint: { title: "Use a hint?", action: "Use a hint" },
    undo: { title: "Undo that tap?", action: "Undo the tap" },
    body: ({ mode }: BlocksSetup): string =>
      ({
        levels:
          "This game will be marked as assisted. It stays in your scores, but can't be submitted.",
        daily: "Your result will be marked as assisted, and can't be submitted.",
        adventure: "With a hint, this try can win two stars at most.",
        endless: "This run will be marked as assisted in your scores.",
        puzzle: "This puzzle will be marked as assisted in your scores.",
        tutorial: "",
      })[mode],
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
    detail({ par, score, level, destroyed, quota, progress, board }: BlocksView): string {
      if (progress) return `Level ${level}: ${modes.shortfall(progress)}`;
      if (par === null)
        return `Level ${level}: ${count(quota - destroyed, "block")} short of the quota`;
      // Par has the bonus for clearing in it, so it says little about a board that wasn't cleared.
      return board.blocks.length === 0
        ? againstPar(score, par)
        : `${count(board.blocks.length, "block")} left`;
    },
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
    tabs: { levels: "Classic", endless: "Endless", puzzle: "Puzzle", online: "Online" },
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
      body: "Your Classic, Endless and Puzzle scores are deleted for good. Adventure's stars, daily results, saved games, settings and online scores stay.",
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
    case "noSuchLevel":
      return "Adventure has no such level.";
    case "noEffect":
      return "That boost does nothing to that block.";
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

import type { BoardError, CodeError, CommandError } from "../bindings/words";
import { describeAppError } from "./shell";
import { waits } from "./words-daily";

const codeErrors: Record<CodeError, string> = {
  missing: "There's no code in that. One starts with ADJ.",
  mistyped: "That code has a typo, or is cut short. Check it against the original.",
  tooNew: "That code is from a newer Adjoin. Update to play it.",
};

function describeBoard(error: BoardError): string {
  switch (error.kind) {
    case "empty":
      return "Type the board's letters first.";
    case "notALetter":
      return `“${error.character}” isn't a letter from A to Z.`;
    case "notSquare":
      return `${error.tiles} letters don't make a square. For a rectangle, put each row on its own line.`;
    case "unevenRows":
      return `Row ${error.row} has ${error.found} letters, but the first has ${error.expected}.`;
    case "tooBig":
      return `That board is ${error.width}×${error.height}, and the largest is 8×8.`;
    case "wrongSize":
      return `The letters make ${error.width}×${error.height}, which isn't the size above them.`;
    case "several":
      return "That's more than one board. Solve one at a time.";
    case "tooLong":
      return "That's far too long to be a board.";
  }
}

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "refused":
      return `“${error.word}” doesn't count.`;
    case "path":
      return "Those tiles don't make a path.";
    case "recipe":
      return "A board is 4×4 to 8×8, and a letter's weight is 1 to 5.";
    case "board":
      return describeBoard(error.cause);
    case "challenge":
      return codeErrors[error.cause];
    case "minutes":
      return "A game lasts 1 to 5 minutes.";
    case "shortest":
      return "The shortest word has 2 to 4 letters.";
    case "noReroll":
      return "This rule set has no re-roll.";
    case "hintsOff":
      return "Hints are off in this game.";
    case "nothingToHint":
      return "You've found every word on this board.";
    case "dailyPlayed":
      return "You've had your try at that day's board.";
    case "dailyFirst":
      return waits[error.wait];
    case "nothingToPractise":
      return "There are no missed words to practise yet.";
    case "wrongBoard":
    case "wrongRules":
    case "wrongMove":
      return "That game's record doesn't follow the rules.";
    default:
      return describeAppError(error);
  }
}

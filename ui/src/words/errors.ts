import type { BoardError, CommandError } from "../bindings/words";
import { describeAppError } from "../kit/errors";
import { t } from "../text";

function describeBoard(error: BoardError): string {
  switch (error.kind) {
    case "notALetter":
      return t("words-board-error-notALetter", error);
    case "notSquare":
      return t("words-board-error-notSquare", error);
    case "unevenRows":
      return t("words-board-error-unevenRows", error);
    case "tooBig":
    case "wrongSize":
      return t(`words-board-error-${error.kind}`, error);
    default:
      return t(`words-board-error-${error.kind}`);
  }
}

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "refused":
      return t("words-error-refused", error);
    case "board":
      return describeBoard(error.cause);
    case "challenge":
      return t(`words-code-error-${error.cause}`);
    case "dailyFirst":
      return t(`words-wait-${error.wait}`);
    case "recipe":
      if (error.cause.kind === "packMissing") return t("languages-error-packClosed");
      return t(error.cause.kind === "noWords" ? "languages-error-noWords" : "words-error-recipe");
    case "packClosed":
    case "noSuchLanguage":
      return t(`languages-error-${error.kind}`);
    case "path":
    case "minutes":
    case "shortest":
    case "noReroll":
    case "hintsOff":
    case "nothingToHint":
    case "dailyPlayed":
    case "nothingToPractise":
      return t(`words-error-${error.kind}`);
    case "wrongBoard":
    case "wrongRules":
    case "wrongMove":
      return t("words-error-record");
    default:
      return describeAppError(error);
  }
}

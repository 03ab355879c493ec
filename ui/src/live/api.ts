import type { Commands, Refusal } from "../bindings/live";
import type { AppError } from "../bindings/shared";
import { client } from "../kit/command";
import { describeAppError } from "../kit/errors";
import { t } from "../text";

export const call = client<Commands>();

/** Why the page isn't in a room, or a message changed nothing. */
export type Failure =
  Refusal | { kind: "unreachable" | "insecure" } | { kind: "core"; error: AppError };

export function describeFailure(failure: Failure): string {
  switch (failure.kind) {
    case "core":
      return describeAppError(failure.error);
    case "full":
      return t("live-refused-full", failure);
    case "tooFewPlayers":
      return t("live-refused-tooFewPlayers", failure);
    case "tooManyComputers":
      return t("live-refused-tooManyComputers", failure);
    case "tooManyWrongCodes":
    case "tooManyRooms":
    case "tooManySockets":
      return t("live-refused-tooMany");
    case "tooLarge":
    case "outOfOrder":
      return t("live-refused-malformed");
    case "over":
    case "timeUp":
      return t("live-refused-late");
    case "stale":
    case "notYours":
      return t(`error-${failure.kind}`);
    case "words":
    case "blocks":
    case "ice":
      return t("live-refused-illegal");
    default:
      return t(`live-refused-${failure.kind}`);
  }
}

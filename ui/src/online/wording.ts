// Says what the leaderboard made of a score.
import type { CommandError, ErrorCode, LeaderboardId, SubmissionStatus } from "../bindings/online";
import { describeAppError } from "../kit/errors";
import { t } from "../text";
import { rescueOf } from "./boards";

export function reason(code: ErrorCode): string {
  switch (code) {
    case "assisted":
    case "unfinished":
    case "notRanked":
    case "wrongDay":
    case "duplicate":
    case "illegal":
    case "unknownVersion":
    case "noPack":
    case "badName":
    case "tooLarge":
      return t(`online-reason-${code}`);
    case "tooManyMoves":
      return t("online-reason-tooLarge");
    default:
      return t("online-reason-other");
  }
}

export function describeBest(board: LeaderboardId, score: number): string {
  const rescue = rescueOf(board, score);
  return rescue ? t("online-best-rescue", rescue) : t("online-best", { score });
}

export function describeLost({ board, score }: SubmissionStatus): string {
  const rescue = rescueOf(board, score);
  return rescue ? t("online-lost-rescue", rescue) : t("online-lost-detail", { score });
}

export function describeNews({ board, score, delivery }: SubmissionStatus): string {
  const isRescue = rescueOf(board, score);
  if (delivery.kind !== "refused") {
    return t(isRescue ? "online-news-rescue-accepted" : "online-news-accepted", { score });
  }
  const why = { score, reason: reason(delivery.reason) };
  return t(isRescue ? "online-news-rescue-refused" : "online-news-refused", why);
}

export function describeError(error: CommandError): string {
  switch (error.kind) {
    case "noServer":
    case "unreachable":
    case "nonsense":
      return t(`online-error-${error.kind}`);
    case "address":
      return t(error.cause === "insecure" ? "online-error-insecure" : "online-error-address");
    case "barred":
      return reason(error.reason);
    default:
      return describeAppError(error);
  }
}

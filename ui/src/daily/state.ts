// What Home says of a daily game.
import type { DailyKind, DailyOutcome, DailyState } from "../bindings/daily";
import { t } from "../text";

export function outcomeOf(outcome: DailyOutcome): string {
  switch (outcome.kind) {
    case "hunt":
      return t(outcome.found === outcome.total ? "daily-found-all" : "daily-found", outcome);
    case "words":
    case "blocks":
      return t("daily-points", { count: outcome.score });
    case "ice":
      return outcome.won ? t("daily-rescued", outcome) : t("daily-lost", { round: outcome.rounds });
  }
}

export function describeState(kind: DailyKind, state: DailyState): string {
  if (state.kind === "played") return outcomeOf(state.outcome);
  return t(state.kind === "unplayed" ? `daily-unplayed-${kind}` : `daily-state-${state.kind}`);
}

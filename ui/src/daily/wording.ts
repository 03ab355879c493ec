// What a daily game's screen, its result and the calendar say.
import type {
  Dailies,
  DailyKind,
  DailyOutcome,
  DailyResult,
  DailyState,
  Try,
} from "../bindings/daily";
import { facts } from "../kit/format";
import { languageName } from "../packs/names";
import { language as screens, t } from "../text";
import { addDays, dayName, shortDay } from "./dates";
import { describeState, outcomeOf } from "./state";

/** What else there is to say of how a game went. */
function remarks(outcome: DailyOutcome): (string | false)[] {
  const assisted = "assisted" in outcome && outcome.assisted && t("daily-assisted");
  switch (outcome.kind) {
    case "hunt":
      return [t("daily-hints", { count: outcome.hints })];
    case "words":
      return [outcome.replay && t("daily-replay")];
    case "blocks":
      return [t("daily-blocks-left", { count: outcome.left }), assisted];
    case "ice":
      return [outcome.won && t("daily-lives-left", { count: outcome.lives }), assisted];
  }
}

/** The language of a game's words, unless that goes without saying. */
export function wordsIn(kind: DailyKind, language: string): string | false {
  const hasWords = kind === "hunt" || kind === "words";
  return hasWords && (language !== "en" || screens() !== "en") && languageName(language);
}

export function summary(outcome: DailyOutcome): string {
  return facts(outcomeOf(outcome), ...remarks(outcome));
}

export function paused({ kind, date }: Try, today: string): string {
  if (date === today) return t("daily-paused-today", { kind });
  if (date === addDays(today, -1)) return t("daily-paused-yesterday", { kind });
  return t("daily-paused-on", { kind, day: shortDay(date) });
}

/** Asked before `other` is ended. */
export function replacing(other: Try, today: string): Record<"title" | "body" | "action", string> {
  return {
    title: paused(other, today),
    body: t("daily-replacing-body"),
    action: t("daily-replacing-action"),
  };
}

export function dayInCalendar(day: string, tries: Try[]): string {
  const late = tries.filter((one) => one.late).length;
  const onTime = tries.length - late;
  return facts(
    dayName(day),
    onTime > 0 && t("daily-games-played", { count: onTime }),
    late > 0 && t("daily-games-late", { count: late }),
  );
}

export function stateOn(kind: DailyKind, state: DailyState, isPast: boolean): string {
  if (state.kind === "unplayed" && isPast) return t("daily-not-played");
  const late = state.kind === "played" && state.late;
  return facts(describeState(kind, state), late && t("daily-was-late"));
}

export function shareText(
  { date, late, language, outcome }: DailyResult,
  { today, streak }: Dailies,
): string {
  const title = t(late ? "daily-shared-late" : "daily-shared", {
    kind: outcome.kind,
    day: shortDay(date),
  });
  const run = date === today && !late && streak > 1 ? [t("daily-streak", { days: streak })] : [];
  return [facts(title, wordsIn(outcome.kind, language)), summary(outcome), ...run].join("\n");
}

// What Home says of the daily games.
import type { DailyKind, DailyOutcome, DailyState } from "../bindings/daily";
import { format } from "../daily/dates";
import { count, number } from "../kit/format";

/** As today's games are called. */
const titles: Record<DailyKind, string> = {
  hunt: "Today's Hunt",
  words: "Today's board",
  blocks: "Today's blocks",
  ice: "Today's field",
};

const unplayed: Record<DailyKind, string> = {
  hunt: "Find every word. No clock.",
  words: "3 minutes, one try",
  blocks: "One puzzle, one try",
  ice: "One rescue, one try",
};

function outcome(of: DailyOutcome): string {
  switch (of.kind) {
    case "hunt":
      return of.found === of.total
        ? `All ${count(of.total, "word")}`
        : `${number(of.found)} of ${count(of.total, "word")}`;
    case "words":
    case "blocks":
      return count(of.score, "point");
    case "ice":
      return of.won ? `Rescued in ${count(of.rounds, "round")}` : `Lost in round ${of.rounds}`;
  }
}

const streak = (days: number): string => `${number(days)}-day streak`;

export const text = {
  titles,
  outcome,
  day: (day: string): string => format(day, { weekday: "long", day: "numeric", month: "long" }),
  today: "Today's games",
  /** The tiles that picture the Hunt. */
  letters: [..."HUNT"],
  weekday: (day: string): string => format(day, { weekday: "long" }),
  dayOfMonth: (day: string): string => format(day, { day: "numeric", month: "long" }),
  calendar: (days?: number): string =>
    days === undefined ? "Calendar" : `Calendar, ${days > 0 ? streak(days) : "no streak yet"}`,
  streak,
  state(kind: DailyKind, state: DailyState): string {
    if (state.kind === "played") return outcome(state.outcome);
    return { unplayed: unplayed[kind], inProgress: "Under way", deleted: "Played" }[state.kind];
  },
};

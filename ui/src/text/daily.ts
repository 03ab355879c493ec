// A daily game's screen and result, and the calendar.
import type {
  Dailies,
  DailyKind,
  DailyOutcome,
  DailyResult,
  DailyState,
  Try,
} from "../bindings/daily";
import { addDays, format } from "../daily/dates";
import { count } from "../kit/format";
import { text as card } from "./daily-card";

/** As any day's games are called. */
const names: Record<DailyKind, string> = {
  hunt: "Daily Hunt",
  words: "Daily board",
  blocks: "Daily blocks",
  ice: "Daily field",
};

const nouns: Record<DailyKind, string> = {
  hunt: "Hunt",
  words: "board",
  blocks: "puzzle",
  ice: "field",
};

const shortDay = (day: string): string => format(day, { dateStyle: "medium" });

/** What else there is to say of how a game went. */
function remarks(outcome: DailyOutcome): string[] {
  switch (outcome.kind) {
    case "hunt":
      return [outcome.hints > 0 ? count(outcome.hints, "hint") : "no hints"];
    case "words":
      return outcome.replay ? ["a replay"] : [];
    case "blocks": {
      const left = outcome.left > 0 ? `${count(outcome.left, "block")} left` : "board cleared";
      return outcome.assisted ? [left, "assisted"] : [left];
    }
    case "ice": {
      const lives = outcome.won ? [`${count(outcome.lives, "life", "lives")} left`] : [];
      return outcome.assisted ? [...lives, "assisted"] : lives;
    }
  }
}

const summary = (outcome: DailyOutcome): string =>
  [card.outcome(outcome), ...remarks(outcome)].join(", ");

function paused({ kind, date }: Try, today: string): string {
  if (date === today) return `Another game of today's ${nouns[kind]} is paused`;
  return date === addDays(today, -1)
    ? `Yesterday's ${nouns[kind]} is paused`
    : `The ${nouns[kind]} of ${shortDay(date)} is paused`;
}

export const text = {
  ...card,
  names,
  summary,
  /** With the year, if it isn't this one. */
  dayOf: (day: string, today: string): string =>
    day.slice(0, 4) === today.slice(0, 4) ? card.day(day) : format(day, { dateStyle: "full" }),
  start: "Start",
  review: "Review your game",
  late: "Played late",
  willBeLate:
    "This day is over. Your game will be marked as played late, and counts for no streak or leaderboard.",
  seen: "You've seen this board before. Today's try keeps your streak, but is a replay: it doesn't count for bests or the leaderboard.",
  inProgress: "Your try is paused, and waits for you.",
  deleted: "You've had your try at this one, and its record is deleted.",
  tomorrow: (kind: DailyKind): string => `There's a new ${nouns[kind]} tomorrow.`,
  toCome: "That day hasn't come here yet",
  toComeDetail: (day: string): string => `Its games open on ${shortDay(day)}.`,
  noSuchDay: "That link names no daily game",
  noSuchDayDetail: "It may have been cut short. Ask for it again, or play today's.",
  playToday: "Go to today's",
  paused,
  finishIt: "Finish it",
  replacing: (other: Try, today: string) => ({
    title: paused(other, today),
    body: "Starting this one ends that game, and records it as it stands.",
    action: "End it and start",
  }),
  calendarTitle: "Calendar",
  calendarNote:
    "Any one daily game keeps your streak. Pick a past day to play what you missed: it is marked as played late.",
  earlier: "Previous month",
  later: "Next month",
  month: (day: string): string => format(day, { month: "long", year: "numeric" }),
  dayInCalendar(day: string, tries: Try[]): string {
    const late = tries.filter((one) => one.late).length;
    const onTime = tries.length - late;
    const parts = [onTime > 0 && `${onTime} played`, late > 0 && `${late} played late`];
    return [card.day(day), ...parts.filter(Boolean)].join(", ");
  },
  stateOn(kind: DailyKind, state: DailyState, isPast: boolean): string {
    if (state.kind === "unplayed" && isPast) return "Not played yet";
    const late = state.kind === "played" && state.late;
    return card.state(kind, state) + (late ? ", played late" : "");
  },
  streakName: "Streak",
  bestName: "Best streak",
  days: (days: number): string => count(days, "day"),
  share: "Share",
  shareTitle: "Share your result",
  shareBody: "It gives nothing away, and the link opens the same game.",
  shareLine({ date, late, outcome }: DailyResult, { today, streak }: Dailies): string {
    const run = date === today && !late && streak > 1 ? [card.streak(streak)] : [];
    const name = `Adjoin ${names[outcome.kind].replace("D", "d")}, ${shortDay(date)}`;
    return [late ? `${name} (played late)` : name, summary(outcome), ...run].join("\n");
  },
};

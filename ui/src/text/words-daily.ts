// Today's board. Dates are written as Rust sends them: 2027-03-10.
import type { Wait } from "../bindings/words";

/** By UTC, which is how it is parsed, so that no time zone moves it. */
function day(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
}

/** Why a daily board can't be shown. */
export const waits: Record<Wait, string> = {
  today: "That's Today's board, and you haven't had your one try at it.",
  unfinished: "That's a daily board that you're still playing. Finish your game first.",
  toCome: "That's the daily board of a day that hasn't come here yet. Play it on the day.",
  openElsewhere:
    "That's a daily board whose day is over here, but not further west. It opens when that day has ended everywhere.",
};

export const text = {
  day,
  about:
    "The same 4×4 board for everyone. You have three minutes and one try, which counts from the moment you see the letters.",
  ofDay: (date: string): string => `Daily board, ${day(date)}`,
  open: "Go to Today's board",
};

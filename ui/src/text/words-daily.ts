// The daily Hunt and Today's board. Dates are written as Rust sends them: 2027-03-10.
import type { Wait } from "../bindings/words";
import { text as daily } from "./daily-card";

/** Why a daily board can't be shown. */
export const waits: Record<Wait, string> = {
  today: "That's one of today's boards, and you haven't had your one try at it.",
  unfinished: "That's a daily board that you're still playing. Finish your game first.",
  toCome: "That's the daily board of a day that hasn't come here yet. Play it on the day.",
  openElsewhere:
    "That's a daily board whose day is over here, but not further west. It opens when that day has ended everywhere.",
};

export const text = {
  about: {
    hunt: "The same board for everyone. Find all its words, with no clock: leave and come back as you like. Hunts grow through the week.",
    words:
      "The same 4×4 board for everyone. You have three minutes and one try, which counts from the moment you see the letters.",
  },
  ofDay: (date: string, hunt: boolean): string =>
    `${hunt ? "Daily Hunt" : "Daily board"}, ${daily.day(date)}`,
  open: (hunt: boolean): string => `Go to ${daily.titles[hunt ? "hunt" : "words"]}`,
};

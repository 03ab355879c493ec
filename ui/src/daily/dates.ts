// Days as the core writes them: 2027-03-10. They are reckoned in UTC, so no time zone moves one.
import { locale } from "../text";

const DAY_MS = 86_400_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function format(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale(), { ...options, timeZone: "UTC" });
}

export const shortDay = (day: string): string => format(day, { dateStyle: "medium" });

/** "Wednesday 10 March", with the year if `today` is in another. */
export function dayName(day: string, today = day): string {
  if (day.slice(0, 4) !== today.slice(0, 4)) return format(day, { dateStyle: "full" });
  return format(day, { weekday: "long", day: "numeric", month: "long" });
}

/** Today by the device's clock, for a screen that is drawn before the core answers. */
export function localToday(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The first day of the month that is `months` after the month of `day`. */
export function monthOf(day: string, months = 0): string {
  const first = new Date(`${day.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

/** The whole weeks, from Monday, that the month of `day` has days in. */
export function weeksOf(day: string): string[][] {
  const [first, next] = [monthOf(day), monthOf(day, 1)];
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday < next; monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, days) => addDays(monday, days)));
  }
  return weeks;
}

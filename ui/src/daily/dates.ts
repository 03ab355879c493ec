// Days as the core writes them: 2027-03-10. They are reckoned in UTC, so no time zone moves one.

const DAY_MS = 86_400_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function format(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });
}

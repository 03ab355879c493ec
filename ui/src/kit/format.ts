// Numbers, dates, lists and sorting, in the screens' language.
import { locale, t } from "../text";

/** Formatters are slow to make, so each is kept until the language changes. */
function kept<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const made: Record<string, Formatter> = {};
  return () => (made[locale()] ??= make(locale()));
}

const numbers = kept((tag) => new Intl.NumberFormat(tag));
const shares = kept((tag) => new Intl.NumberFormat(tag, { style: "percent" }));
const dates = kept((tag) => new Intl.DateTimeFormat(tag, { dateStyle: "medium" }));
const moments = kept(
  (tag) => new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" }),
);
// Adjoin's English is British, with no comma before "and".
const forLists = (tag: string): string => (tag.startsWith("en") ? "en-GB" : tag);
const lists = {
  and: kept((tag) => new Intl.ListFormat(forLists(tag))),
  or: kept((tag) => new Intl.ListFormat(forLists(tag), { type: "disjunction" })),
};
const collators = kept((tag) => new Intl.Collator(tag, { numeric: true }));

export function number(value: number): string {
  return numbers().format(value).replace("-", "−");
}

export function percent(share: number): string {
  return shares().format(share);
}

/** "22nd". */
export function ordinal(rank: number): string {
  return t("app-ordinal", { rank });
}

export function date(ms: number): string {
  return dates().format(ms);
}

export function dateAndTime(ms: number): string {
  return moments().format(ms);
}

/** "A, B and C". */
export function list(items: string[], joint: "and" | "or" = "and"): string {
  return lists[joint]().format(items);
}

/** Facts that each stand alone, side by side: "Classic, 3 minutes". Empty ones are left out. */
export function facts(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(", ");
}

/** For `sort`. */
export function compare(one: string, other: string): number {
  return collators().compare(one, other);
}

/** "2:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

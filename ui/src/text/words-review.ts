import type { LessonKind, Role } from "../bindings/words";
import { number } from "../kit/format";

/** What leads into a lesson's words. */
const lessons: Record<LessonKind, (found: string) => string> = {
  longWord: () => "The hidden long word",
  theme: () => "Theme words that you missed",
  biggest: () => "The best word that you missed",
  family: () => "Find one, and you have them all",
  staple: () => "Its letters turn up on many boards",
  endings: (found) => `You found ${found.toUpperCase()}, and missed`,
  anagrams: (found) => `You found ${found.toUpperCase()}, whose letters also make`,
};

const roles: Partial<Record<Role, string>> = {
  bonus: "bonus",
  theme: "theme",
  longWord: "long word",
};

export const text = {
  title: "Review",
  show: "Show",
  learn: "Learn",
  found: (total: number): string => `Found ${number(total)}`,
  missed: (total: number): string => `Missed ${number(total)}`,
  worthLearning: "Worth learning",
  nearMisses: "Near misses",
  lessons,
  rare: (total: number): string => `Rare words (${number(total)})`,
  bonus: (total: number): string => `Bonus words (${number(total)})`,
  roles,
  isRare: "rare",
  isFound: "found",
  isMissed: "missed",
  list: "Words on this board",
  none: "No words here.",
  choose: "Choose a word to see its path and meaning.",
  noDefinition: "Adjoin has no definition of this word.",
  from: (headword: string): string => `from ${headword}`,
  path: (word: string, places: [number, number][]): string =>
    `${word}: ${places.map(([row, column]) => `row ${row} column ${column}`).join(", ")}`,
};

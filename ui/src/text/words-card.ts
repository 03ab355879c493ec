import type { SavedGame } from "../bindings/shell";
import { count } from "../kit/format";

export const ruleSets = { classic: "Classic", bigDice: "Big Dice", wordCube: "WordCube" };
export const occasions = { daily: "Daily board", challenge: "Challenge", practice: "Practice" };

const modes: Record<string, string> = { ...ruleSets, ...occasions };

export const text = {
  title: "Words",
  tagline: "Classic, Big Dice and WordCube",
  records: "Records",
  statistics: "Word statistics",
  progress: "Progress",
  headlines: { best: "Best score", favourite: "Most played", streak: "Streak" },
  /** A rule set's or an occasion's name. */
  mode: (mode: string): string => modes[mode] ?? mode,
  saved: ({ mode, progress }: SavedGame): string =>
    `${modes[mode] ?? mode}, ${count(progress.score ?? 0, "point")}`,
};

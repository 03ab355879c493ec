import type { SavedGame } from "../bindings/shell";
import { count, number } from "../kit/format";

export const ruleSets = {
  hunt: "Hunt",
  rush: "Rush",
  classic: "Classic",
  bigDice: "Big Dice",
  wordCube: "WordCube",
};

const modes: Record<string, string> = {
  ...ruleSets,
  daily: "Daily board",
  dailyHunt: "Daily Hunt",
  late: "Past board",
  lateHunt: "Past Hunt",
  challenge: "Challenge",
  practice: "Practice",
};

export const text = {
  title: "Words",
  tagline: "Hunt every word, or race the clock",
  records: "Records",
  statistics: "Word statistics",
  progress: "Progress",
  headlines: { best: "Best score", favourite: "Most played", streak: "Streak" },
  /** A rule set's or an occasion's name. */
  mode: (mode: string): string => modes[mode] ?? mode,
  /** Only a Hunt has a stage: its number of words. */
  saved({ mode, progress: { score, stage } }: SavedGame): string {
    const total = stage ? `${number(score ?? 0)} of ${count(stage, "word")}` : null;
    return `${modes[mode] ?? mode}, ${total ?? count(score ?? 0, "point")}`;
  },
};

import type { SavedGame } from "../bindings/shell";
import { count } from "../kit/format";

const MODES: Record<string, string> = {
  levels: "Level",
  adventure: "Adventure level",
  endless: "Endless level",
  daily: "Daily puzzle",
  late: "Daily puzzle",
};

export const text = {
  title: "Destructo-Block",
  tagline: "Break groups, clear the level",
  scores: "Scores",
  headlines: {
    best: "Best score",
    level: "Level reached",
    stars: "Adventure stars",
    bestEndless: "Best in Endless",
    levelEndless: "Endless level",
    puzzles: "Puzzles",
    atPar: "Par or better",
  },
  saved: ({ mode, progress: { stage, score } }: SavedGame): string =>
    `${MODES[mode] ?? "Puzzle"}${stage === null ? "" : ` ${stage}`}, ${count(score ?? 0, "point")}`,
};

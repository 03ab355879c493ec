// What Home needs to say of a game of Words.
import type { SavedGame } from "../bindings/shell";
import { facts } from "../kit/format";
import { t } from "../text";
import { plainName } from "./language";

export const RULE_SETS = ["hunt", "rush", "classic", "bigDice", "wordCube"] as const;
const OCCASIONS = [
  "daily",
  "dailyHunt",
  "late",
  "lateHunt",
  "challenge",
  "practice",
  "live",
] as const;

/** A rule set's or an occasion's name. One from a newer Adjoin has only its own. */
export function modeName(mode: string): string {
  const known = [...RULE_SETS, ...OCCASIONS].find((one) => one === mode);
  return known ? t(`words-mode-${known}`) : mode;
}

/** Only a Hunt has a stage: its number of words. */
export function describeSaved(saved: SavedGame): string {
  const [name = "", vocabulary] = saved.mode.split("/");
  const [mode, score, total] = [
    facts(modeName(name), vocabulary && plainName(vocabulary)),
    saved.progress.score ?? 0,
    saved.progress.stage,
  ];
  return total
    ? t("words-saved-hunt", { mode, found: score, total })
    : t("words-saved", { mode, score });
}

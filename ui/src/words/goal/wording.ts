// Says how near a game is to its goals.
import type { Blank, Goal, Rank, Role, Rules, Splash, WordsLeft } from "../../bindings/words";
import { facts } from "../../kit/format";
import { t } from "../../text";
import { capitals } from "../face";

/** The rank to aim for, and the points still needed. */
function next({ ladder, points, rank }: Goal): { rank: string; points: number } | undefined {
  const rung = ladder[ladder.findIndex((rung) => rung.rank === rank) + 1];
  return rung && { rank: t(`words-rank-${rung.rank}`), points: rung.points - points };
}

export function toNextRank(goal: Goal): string {
  if (goal.pace) return t("words-goal-quicker");
  const aim = next(goal);
  return aim ? t("words-goal-next", aim) : t("words-goal-top");
}

export function shortOfRank(goal: Goal): string {
  if (goal.pace) return t("words-goal-pace", { seconds: goal.pace });
  const aim = next(goal);
  return aim ? t("words-goal-short", aim) : t("words-goal-no-higher");
}

export function newRank(rank: Rank): string {
  return t("words-goal-reached", { rank: t(`words-rank-${rank}`) });
}

/** What is said of a word just found. Nothing, for an ordinary one. */
export function praise(role: Role, size: Splash, rare: boolean): string {
  if (role !== "plain" && role !== "target") return t(`words-praise-${role}`);
  return size === "small" ? "" : t(`words-praise-${rare ? "rare" : size}`);
}

export function huntTally(found: number, total: number): string {
  return t(found === total ? "words-hunt-found-all" : "words-hunt-found-some", { found, total });
}

export function describeLengths(rows: WordsLeft[]): string {
  const lengths = facts(...rows.map((row) => t("words-hunt-length", row)));
  return t("words-hunt-lengths", { lengths });
}

export function describeBlank({ length, first }: Blank, language?: string): string {
  if (!first) return t("words-letters", { count: length });
  return t("words-rush-blank", { length, first: capitals(first, language) });
}

/** An own list's Hunt asks for its short words too. */
export function howToHunt(rules: Rules): string {
  return rules.shortest === 4 ? t("words-hunt-how-to") : t("words-play-how-to", rules);
}

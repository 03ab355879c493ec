import type { DailyKind } from "../bindings/daily";
import type { LeaderboardId } from "../bindings/online";

export function dailyBoard(kind: DailyKind, day: string, language: string): LeaderboardId {
  const board = `${kind === "words" ? "daily" : kind}-${day}`;
  return language !== "en" && (kind === "words" || kind === "hunt")
    ? `${board}-${language}`
    : board;
}

/** What a score stands for on a daily field's board. Any other board's is points. */
export function rescueOf(
  board: LeaderboardId,
  score: number,
): { rounds: number; lives: number } | null {
  if (!board.startsWith("ice-")) return null;
  return { rounds: 100 - Math.floor(score / 100), lives: score % 100 };
}

// How a level or a game ended, in words.
import type { BlocksProgress, BlocksView, Place } from "../../bindings/blocks";
import { facts, ordinal } from "../../kit/format";
import { t } from "../../text";
import { colourKey } from "../names";

const MEDALS = ["none", "bronze", "silver", "gold"] as const;

export function passedTitle({ level, board }: BlocksView): string {
  return t(board.blocks.length === 0 ? "blocks-level-cleared" : "blocks-level-passed", { level });
}

export function shortfall({ mission: { task }, wanted: count }: BlocksProgress): string {
  return task.kind === "colour"
    ? t("blocks-short-colour", { colour: colourKey(task.colour), count })
    : t(`blocks-short-${task.kind}`, { count });
}

export function stuckDetail({ board }: BlocksView, clearable?: boolean): string {
  const left = t("blocks-to-go", { count: board.blocks.length });
  if (clearable === undefined) return left;
  return `${left} ${t(clearable ? "blocks-clearable" : "blocks-unclearable")}`;
}

export function overTitle({ par, board }: BlocksView): string {
  if (par === null) return t("blocks-game-over");
  return t(board.blocks.length === 0 ? "blocks-puzzle-cleared" : "blocks-puzzle-finished");
}

export function overDetail(view: BlocksView): string {
  const { par, score, level, destroyed, quota, progress, board } = view;
  if (progress) return t("blocks-failed-goal", { level, shortfall: shortfall(progress) });
  if (par === null) return t("blocks-failed-quota", { level, count: quota - destroyed });
  // Par has the bonus for clearing in it, so it says little about a board that wasn't cleared.
  if (board.blocks.length > 0) return t("blocks-left", { count: board.blocks.length });
  if (score === par) return t("blocks-par-exactly");
  const points = Math.abs(score - par);
  return t(score > par ? "blocks-par-above" : "blocks-par-below", { points });
}

export function describePlace({ rank, of, best }: Place, { score, assisted }: BlocksView): string {
  const record = rank === 1 ? "blocks-place-best" : "blocks-place-tie";
  const key = of > 1 && score === best ? record : "blocks-place";
  return facts(t(key, { rank: ordinal(rank), count: of }), assisted && t("blocks-assisted"));
}

export function levelScore(score: number, best = score): string {
  return t(best > score ? "blocks-result-best" : "blocks-result", { score, best });
}

export function nextStar({ awards, assisted }: BlocksView): string {
  if (!awards) return "";
  if (assisted && awards.won === 2) return t("blocks-star-unassisted");
  const score = awards.marks[awards.won];
  return score === undefined ? t("blocks-stars-all") : t("blocks-star-next", { score });
}

export function medalName(won: number): string {
  return t("blocks-medal", { medal: MEDALS[won] ?? "none" });
}

/** What the medal went by, and what the next would take. */
export function medalDetail({ awards }: BlocksView): string {
  if (!awards) return "";
  const { won, points, marks } = awards;
  return t("blocks-medal-detail", { medal: MEDALS[won] ?? "none", points, next: marks[won] ?? 0 });
}

export function sharedResult({ level, score, awards }: BlocksView): string {
  if (!awards) return t("blocks-share-endless-result", { level, score });
  const stars = "★".repeat(awards.won).padEnd(3, "☆");
  return t("blocks-share-adventure-result", { level, score, stars });
}

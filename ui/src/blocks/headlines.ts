import { number } from "../kit/format";
import type { Figure } from "../kit/game";
import { text } from "../text/blocks-card";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const page = { offset: 0, limit: 1 };
  const [best] = (await call("blocks_scores", { setup: { mode: "levels" }, page })).rows;
  if (!best) return [];
  return [
    [text.headlines.best, number(best.score)],
    [text.headlines.level, number(best.level)],
  ];
}

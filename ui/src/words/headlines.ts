import { dailies } from "../daily/api";
import { count, number } from "../kit/format";
import type { Figure } from "../kit/game";
import { text } from "../text/words-card";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const page = { offset: 0, limit: 1 };
  const [{ games, bests }, words, { streak }] = await Promise.all([
    call("words_trends", { filter: { ruleSet: null, size: null, minutes: null } }),
    call("words_statistics", { search: "", page }),
    dailies(),
  ]);
  if (games.length === 0 && streak === 0) return [];
  const [best] = bests;
  return [
    [text.headlines.best, best ? number(best.score) : "–"],
    [text.headlines.favourite, words.rows[0]?.word ?? "–"],
    [text.headlines.streak, count(streak, "day")],
  ];
}

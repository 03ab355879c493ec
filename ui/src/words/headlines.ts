import { shell } from "../kit/command";
import { count, number } from "../kit/format";
import type { Figure } from "../kit/game";
import { text } from "../text/words-card";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const page = { offset: 0, limit: 1 };
  const [records, words, { streak }] = await Promise.all([
    call("words_records", { filter: { ruleSet: null, size: null, minutes: null }, page }),
    call("words_statistics", { search: "", page }),
    shell("daily"),
  ]);
  const [best] = records.rows;
  if (!best) return [];
  return [
    [text.headlines.best, number(best.score)],
    [text.headlines.favourite, words.rows[0]?.word ?? "–"],
    [text.headlines.streak, count(streak, "day")],
  ];
}

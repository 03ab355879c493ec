import { dailies } from "../daily/api";
import { number } from "../kit/format";
import type { Figure } from "../kit/game";
import { t } from "../text";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const page = { offset: 0, limit: 1 };
  const [{ games, bests }, words, { streak }] = await Promise.all([
    call("words_trends", {
      filter: { ruleSet: null, size: null, minutes: null },
      vocabulary: null,
    }),
    call("words_statistics", { search: "", page, vocabulary: null }),
    dailies(),
  ]);
  if (games.length === 0 && streak === 0) return [];
  const [best] = bests;
  return [
    [t("words-headlines-best"), best ? number(best.score) : "–"],
    [t("words-headlines-favourite"), words.rows[0]?.word ?? "–"],
    [t("words-headlines-streak"), t("words-streak-days", { count: streak })],
  ];
}

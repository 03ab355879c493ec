import { number } from "../kit/format";
import type { Figure } from "../kit/game";
import { t } from "../text";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const { bestScore, furthestLevel, puzzles, puzzlesAtPar, stars, bestEndless, furthestEndless } =
    await call("blocks_totals");
  const figures: [string, number | null][] = [
    [t("blocks-headline-best"), bestScore],
    [t("blocks-headline-level"), furthestLevel],
    [t("blocks-headline-stars"), stars > 0 ? stars : null],
    [t("blocks-headline-bestEndless"), bestEndless],
    [t("blocks-headline-levelEndless"), furthestEndless],
    [t("blocks-headline-puzzles"), puzzles > 0 ? puzzles : null],
    [t("blocks-headline-atPar"), puzzles > 0 ? puzzlesAtPar : null],
  ];
  return figures.flatMap(([name, value]) => (value === null ? [] : [[name, number(value)]]));
}

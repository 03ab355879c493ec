import { number } from "../kit/format";
import type { Figure } from "../kit/game";
import { text } from "../text/blocks-card";
import { call } from "./api";

export default async function headlines(): Promise<Figure[]> {
  const { bestScore, furthestLevel, puzzles, puzzlesAtPar, stars, bestEndless, furthestEndless } =
    await call("blocks_totals");
  const figures: [string, number | null][] = [
    [text.headlines.best, bestScore],
    [text.headlines.level, furthestLevel],
    [text.headlines.stars, stars > 0 ? stars : null],
    [text.headlines.bestEndless, bestEndless],
    [text.headlines.levelEndless, furthestEndless],
    [text.headlines.puzzles, puzzles > 0 ? puzzles : null],
    [text.headlines.atPar, puzzles > 0 ? puzzlesAtPar : null],
  ];
  return figures.flatMap(([name, value]) => (value === null ? [] : [[name, number(value)]]));
}

import { expect, test } from "vitest";
import { pieceOf } from "./music";
import { WORLDS } from "./worlds";

test("each world has a playable piece of its own", () => {
  const openings = WORLDS.map((_, world) => {
    const piece = pieceOf(world);
    const bars = Array.from({ length: 96 }, (_, index) => piece?.bar(index) ?? []);
    const tones = bars.flat();
    expect(Math.min(...tones.map(({ pitch }) => pitch))).toBeGreaterThan(80);
    expect(Math.max(...tones.map(({ pitch }) => pitch))).toBeLessThan(2000);
    expect(Math.max(...tones.map(({ at = 0 }) => at))).toBeLessThan(piece?.seconds ?? 0);
    expect(new Set(bars.map((tones) => JSON.stringify(tones))).size).toBeGreaterThan(24);
    return JSON.stringify(bars[0]);
  });
  expect(new Set(openings).size).toBe(WORLDS.length);
});

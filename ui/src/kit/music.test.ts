import { expect, test } from "vitest";
import { bar } from "./music";

test("every bar is playable, and the piece comes round differently", () => {
  const bars = Array.from({ length: 152 }, (_, index) => bar(index));
  for (const tone of bars.flat()) {
    expect(tone.pitch).toBeGreaterThan(80);
    expect(tone.pitch).toBeLessThan(6000);
    expect(tone.at ?? 0).toBeLessThan((3 * 60) / 84);
  }
  expect(new Set(bars.map((tones) => JSON.stringify(tones))).size).toBeGreaterThan(100);
});

import { expect, test } from "vitest";
import { reuse } from "./reuse";

test("what is unchanged is the old object, and what holds a change is new", () => {
  const previous = { grid: { letters: ["a", "b"] }, played: [{ word: "ab" }], score: 1 };
  const next = { ...structuredClone(previous), played: [{ word: "ab" }, { word: "ba" }] };
  const shown = reuse(previous, structuredClone(next));
  expect(shown).toEqual(next);
  expect(shown.grid).toBe(previous.grid);
  expect(shown.played[0]).toBe(previous.played[0]);
  expect(previous.played).toHaveLength(1);
  expect(reuse(previous, structuredClone(previous))).toBe(previous);
});

test.each([
  [[], {}],
  [{ 0: 1 }, [1]],
  [[1, 2], [1]],
  [{ a: 1 }, { b: undefined }],
  [{ a: null }, { a: {} }],
  [{ a: {} }, { a: null }],
])("%j is not taken for %j", (previous, next) => {
  expect(reuse(previous, structuredClone(next))).toStrictEqual(next);
});

import { expect, test } from "vitest";
import type { Block } from "../../bindings/blocks";
import { chainOf, lastBlast } from "./chain";

const block = (id: number, x: number, y: number, kind: Block["kind"]): Block => ({
  id,
  x,
  y,
  kind,
  target: null,
});
const red = { kind: "plain", colour: 0 } as const;
const burst = (blocks: Block[]): Map<Block, number> =>
  chainOf([{ kind: "burst", blocks: blocks.map(({ id }) => id), points: 0 }], blocks);

test("a special that is caught goes off after the row that caught it, and before its own column", () => {
  const chain = burst([
    block(0, 0, 0, { kind: "rowBlast" }),
    block(1, 1, 0, { kind: "columnBlast" }),
    block(2, 4, 0, red),
    block(3, 1, 1, red),
  ]);
  const inOrder = [...chain].sort((a, b) => a[1] - b[1]).map(([{ id }]) => id);
  expect(inOrder).toEqual([0, 2, 1, 3]);
  expect(lastBlast(chain)).toBe([...chain.values()][1]);
});

test("a group holds up no fall, and a long chain is hurried", () => {
  expect(lastBlast(burst([block(0, 0, 0, red), block(1, 1, 0, red)]))).toBe(0);
  const bombs = Array.from({ length: 15 }, (_, n) => block(n, n, 0, { kind: "bomb" }));
  expect(lastBlast(burst(bombs))).toBeCloseTo(0.7);
});

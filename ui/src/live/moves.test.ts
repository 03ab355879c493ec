import { expect, test } from "vitest";
import type { Play } from "../bindings/live";
import { Moves } from "./moves";

const word = (tile: number): Play => ({ kind: "word", path: [tile] });

function played(count: number): Moves {
  const moves = new Moves();
  moves.resume(1);
  for (let tile = 1; tile <= count; tile++) moves.add(word(tile), tile * 1000);
  return moves;
}

const numbersDue = (moves: Moves): number[] => moves.due().map(({ number }) => number);

test("a move whose answer was lost is neither sent nor counted again", () => {
  const moves = played(3);
  const [made, stored] = [moves.all, moves.all.slice(0, 2)];
  expect(numbersDue(moves)).toEqual([1, 2, 3]);
  expect(numbersDue(moves)).toEqual([]);

  const reloaded = new Moves(moves.waiting);
  reloaded.resume(1, 2, stored, 9000);
  expect(numbersDue(reloaded)).toEqual([3]);
  for (const number of [2, 3, 3]) reloaded.answer(1, number, number * 1000);
  expect(reloaded.all).toEqual(made);
  expect(reloaded.waiting).toEqual([]);
});

test("a refused move doesn't count, and its number is used up", () => {
  const moves = played(1);
  moves.due();
  moves.answer(1, 1, null);
  moves.add(word(2), 2000);
  expect(moves.all).toEqual([{ at: 2000, play: word(2) }]);
  expect(numbersDue(moves)).toEqual([2]);
});

test("moves left from one game are not made in the next", () => {
  const moves = played(2);
  moves.resume(2);
  expect(moves.all).toEqual([]);
  expect(moves.answer(1, 1, 1000)).toBeUndefined();
});

test("times follow the room's clock, and never go back", () => {
  const moves = played(3);
  moves.resume(1, 0, [], 2500);
  moves.answer(1, 1, 2200);
  expect(moves.all.map(({ at }) => at)).toEqual([2200, 2200, 2500]);
});

test("a long backlog is sent as it is answered", () => {
  const moves = played(60);
  expect(moves.due()).toHaveLength(50);
  moves.answer(1, 1, 1000);
  expect(numbersDue(moves)).toEqual([51]);
});

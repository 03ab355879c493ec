import { describe, expect, onTestFinished, test, vi } from "vitest";
import { along, NOTHING, spell, takeBack, type } from "./selection";
import { Tracer } from "./tracer.svelte";

function gridOf(rows) {
  const letters = [...rows.replaceAll("/", "")].map((letter) => letter.replace("q", "qu"));
  const width = rows.indexOf("/");
  const apart = (a, b) =>
    Math.max(
      Math.abs((a % width) - (b % width)),
      Math.abs(Math.floor(a / width) - Math.floor(b / width)),
    );
  const tiles = [...letters.keys()];
  return { width, letters, neighbours: tiles.map((a) => tiles.filter((b) => apart(a, b) === 1)) };
}

const grid = gridOf("abcde/fghij/klmno/pqrst/uvwxy");
const at = (tile, dx = 0, dy = 0) => ({
  x: (tile % 5) + 0.5 + dx,
  y: Math.floor(tile / 5) + 0.5 + dy,
});

function rig() {
  const submitted = [];
  const tracer = new Tracer(
    () => grid,
    ({ path }) => submitted.push(path),
  );
  const drag = ([first, ...rest], glides = false) => {
    tracer.down(first, glides);
    rest.forEach((point) => tracer.move(point));
    tracer.up(rest.at(-1) ?? first);
  };
  const tap = (tiles, glides = false) => tiles.forEach((tile) => drag([at(tile)], glides));
  return { tracer, submitted, drag, tap };
}

describe("dragging", () => {
  test.each([
    ["across", [0, 2, 4], [0, 1, 2, 3, 4]],
    ["down", [1, 11, 21], [1, 6, 11, 16, 21]],
    ["diagonally", [20, 12, 4], [20, 16, 12, 8, 4]],
    ["round corners", [0, 2, 12, 24], [0, 1, 2, 7, 12, 18, 24]],
    ["in a single event", [0, 24], [0, 6, 12, 18, 24]],
  ])("a fast swipe %s loses no tile", (_, events, path) => {
    const { drag, submitted } = rig();
    drag(events.map((tile) => at(tile)));
    expect(submitted).toEqual([path]);
  });

  test("a knight's move in one event takes the tile that it passed nearer", () => {
    const { drag, submitted } = rig();
    drag([at(0, 0, -0.01), at(7, 0, -0.01)]);
    drag([at(0, 0, 0.01), at(7, 0, 0.01)]);
    expect(submitted).toEqual([
      [0, 1, 7],
      [0, 6, 7],
    ]);
  });

  test("a diagonal that wobbles by a fifth of a tile picks no side neighbour", () => {
    for (let phase = 0; phase < 6.3; phase += 0.3) {
      for (const waves of [0, 1, 2.5, 4, 9]) {
        const { drag, submitted } = rig();
        const points = Array.from({ length: 81 }, (_, step) => {
          const off = 0.2 * Math.sin(phase + (step / 80) * waves * 2 * Math.PI);
          return at(0, step / 20 + off, step / 20 - off);
        });
        drag(points);
        expect(submitted).toEqual([[0, 6, 12, 18, 24]]);
      }
    }
  });

  test("a straight swipe far off the tiles' middles still picks them", () => {
    const { drag, submitted } = rig();
    drag([at(5, 0, 0.4), at(8, 0, 0.4)]);
    expect(submitted).toEqual([[5, 6, 7, 8]]);
  });

  test("going back takes tiles back, and going back to the start submits nothing", () => {
    const { drag, submitted, tracer } = rig();
    drag([0, 3, 1, 6].map((tile) => at(tile)));
    drag([0, 2, 0].map((tile) => at(tile)));
    expect(submitted).toEqual([[0, 1, 6]]);
    expect(tracer.selection.path).toEqual([]);
  });

  test("a drag neither wraps round the edge nor uses a tile twice", () => {
    const { drag, submitted } = rig();
    drag([at(3), at(4), at(4, 1)]);
    drag([0, 1, 6, 0].map((tile) => at(tile)));
    expect(submitted).toEqual([
      [3, 4],
      [0, 1, 6],
    ]);
  });

  test("a cancelled pointer submits nothing", () => {
    const { tracer, submitted } = rig();
    tracer.down(at(0), false);
    tracer.move(at(2));
    tracer.cancel();
    tracer.up(at(2));
    expect(submitted).toEqual([]);
  });

  test("a drag goes on from tapped tiles, or starts afresh away from them", () => {
    const { drag, tap, submitted } = rig();
    tap([0, 1]);
    drag([at(1), at(3)]);
    tap([0]);
    drag([at(20), at(22)]);
    expect(submitted).toEqual([
      [0, 1, 2, 3],
      [20, 21, 22],
    ]);
  });
});

describe("tapping", () => {
  test("adds tiles, ignores those that may not come next, and takes back to the first", () => {
    const { tap, tracer, submitted } = rig();
    tap([0, 6, 24, 0, 7]);
    expect(tracer.selection.path).toEqual([0, 6, 7]);
    tap([7, 6, 0]);
    expect([tracer.selection.path, submitted]).toEqual([[], []]);
  });

  test("a tap in a corner counts, and one that slips over an edge is still a tap", () => {
    const { drag, tracer, submitted } = rig();
    drag([at(0, 0.47, 0.47)]);
    drag([at(1, 0.4), at(1, 0.65)]);
    expect([tracer.selection.path, submitted]).toEqual([[0, 1], []]);
  });
});

describe("gliding", () => {
  test("a click starts, moving picks, and a click on the last tile submits", () => {
    const { tap, tracer, submitted } = rig();
    tracer.move(at(3));
    tap([0], true);
    [1, 2, 7].forEach((tile) => tracer.move(at(tile)));
    tap([7], true);
    tracer.move(at(8));
    expect([tracer.selection.path, submitted]).toEqual([[], [[0, 1, 2, 7]]]);
  });

  test("a second click on the first tile gives up, and a plain mouse never glides", () => {
    const { tap, tracer, submitted } = rig();
    tap([0, 0], true);
    tap([12]);
    tracer.move(at(13));
    expect([tracer.selection.path, submitted]).toEqual([[12], []]);
  });
});

describe("typing", () => {
  const typed = (grid, keys, from = NOTHING) =>
    [...keys].reduce((selection, key) => type(grid, selection, key), from);

  test("a repeated letter never blocks a word", () => {
    expect(typed(gridOf("texx/xxxx/xxxx/tean"), "tea")).toMatchObject({ path: [12, 13, 14] });
  });

  test("it keeps tiles that were picked by hand where it can", () => {
    expect(typed(gridOf("texx/xxxx/xxxx/texx"), "e", along([12])).path).toEqual([12, 13]);
  });

  test("q and qu both reach Qu, and a further u is a tile of its own", () => {
    const board = gridOf("qitx/uxxx/xxxx/xxxx");
    expect(spell(board, typed(board, "qit").path)).toBe("quit");
    expect(spell(board, typed(board, "quit").path)).toBe("quit");
    expect(typed(board, "quu").path).toEqual([0, 4]);
  });

  test("letters with no path are kept apart, and taken back first", () => {
    const selection = typed(grid, "abzc");
    expect(selection).toMatchObject({ path: [0, 1], stray: "zc" });
    expect(takeBack(takeBack(takeBack(selection)))).toEqual(along([0]));
  });

  test("a held key on a board of that letter comes to an end", () => {
    const board = gridOf(Array(8).fill("eeeeeeee").join("/").replace(/e$/, "x"));
    expect(typed(board, "e".repeat(40) + "z").stray).toContain("z");
  });
});

test("a tap on a tile that can't come next says why, until the next change", () => {
  const { tracer, tap } = rig();
  const whys = [0, 24, 1, 0, 2].map((tile) => (tap([tile]), tracer.miss?.why));
  expect(whys).toEqual([undefined, "apart", undefined, "used", undefined]);
  expect(tracer.selection.path).toEqual([0, 1, 2]);
});

describe("typing on a board of one letter", () => {
  const typed = (board, word) => [...word].reduce((so, key) => type(board, so, key), NOTHING);
  const boardEndingIn = (end) => gridOf(end.padStart(64, "a").match(/.{8}/g).join("/"));

  test("a long run finds its way to the one other letter", () => {
    const [board, word] = [boardEndingIn("b"), `${"a".repeat(12)}b`];
    const { path, stray } = typed(board, word);
    expect([spell(board, path), stray]).toEqual([word, ""]);
  });

  test("a word that only a tile used twice could spell is given up in bounded work", () => {
    const board = boardEndingIn("cb");
    const run = typed(board, `${"a".repeat(20)}cb`);
    let looks = 0;
    const neighbours = new Proxy(board.neighbours, { get: (all, tile) => (looks++, all[tile]) });
    expect(type({ ...board, neighbours }, run, "c").stray).toBe("c");
    expect(looks).toBeLessThan(60_000);
  });
});

test("a word is shown until it is judged, unless the next has begun", async () => {
  const answers = [];
  const tracer = new Tracer(
    () => grid,
    () => new Promise((judged) => answers.push(judged)),
  );
  const judge = () => new Promise((settled) => setTimeout(settled, 0, answers.shift()()));
  tracer.set(along([0, 1, 2]));
  tracer.finish();
  expect([tracer.selection.path, tracer.shown.selection.path]).toEqual([[], [0, 1, 2]]);
  tracer.set(along([5, 6]));
  expect(tracer.shown.selection.path).toEqual([5, 6]);
  tracer.finish();
  await judge();
  expect(tracer.shown.selection.path).toEqual([5, 6]);
  await judge();
  expect(tracer.shown.selection.path).toEqual([]);
});

test("a judged word's trail is hidden until the next is shown, which no verdict hides", () => {
  const judges = [];
  const tracer = new Tracer(
    () => grid,
    (_, judged) => new Promise(() => judges.push(judged)),
  );
  const style = {};
  tracer.trail.part({ style });
  const submit = (path) => (tracer.set(along(path)), tracer.finish());
  submit([0, 1, 2]);
  expect(Number(style.opacity)).toBeCloseTo(1);
  judges[0]();
  expect(style.opacity).toBe("0");
  submit([5, 6]);
  tracer.set(along([9]));
  judges[1]();
  expect(Number(style.opacity)).toBeCloseTo(1);
});

test("a lull comes at once, or with a drag's next tile, or soon if the finger rests", async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const tracer = new Tracer(() => grid, vi.fn());
  const lulls = vi.fn();
  const wait = (ms) => (tracer.lull().then(lulls), vi.advanceTimersByTimeAsync(ms));
  await wait(0);
  expect(lulls).toHaveBeenCalledTimes(1);
  tracer.down({ x: 0.5, y: 0.5 }, false);
  tracer.move({ x: 1.5, y: 0.5 });
  await wait(100);
  expect(lulls).toHaveBeenCalledTimes(1);
  tracer.move({ x: 2.5, y: 0.5 });
  await vi.advanceTimersByTimeAsync(0);
  expect(lulls).toHaveBeenCalledTimes(2);
  await wait(250);
  expect(lulls).toHaveBeenCalledTimes(3);
});

// Choosing taps in Destructo-Block, for the browser and desktop tests.
import { readFileSync } from "node:fs";

export const LEVELS = { kind: "fresh", setup: { mode: "levels" } };

export const cellOf = ({ x, y }) => `[data-cell="${x},${y}"]`;

/** A poor tap: a special while there is one, and else the highest group. */
export function poorTap({ board }) {
  const open = board.blocks.filter((block) => block.target !== null);
  return open.find(({ kind }) => kind.kind !== "plain") ?? open.sort((a, b) => b.y - a.y)[0];
}

/** Whether a tap would leave no move, short of the quota. */
function loses({ board, destroyed, quota }, tap) {
  const gone = board.targets[tap.target].blocks;
  const left = board.blocks.filter(({ id }) => !gone.includes(id));
  const columns = [...new Set(left.map(({ x }) => x))].map((x) =>
    left
      .filter((block) => block.x === x)
      .map(({ kind }) => (kind.kind === "plain" ? kind.colour : "special")),
  );
  const open = columns.some((column, x) =>
    column.some((colour, y) => ["special", column[y + 1], columns[x + 1]?.[y]].includes(colour)),
  );
  return !open && destroyed + gone.length < quota;
}

/** Plays the saved game of levels by commands, until `poorTap` would end it. Gives that view. */
export async function playToTheBrink(app) {
  const [{ id }] = await app.call("saved_games");
  let frame = await app.call("resume", { id });
  for (;;) {
    const turn = { id, number: frame.number };
    const tap = poorTap(frame.view);
    if (!tap) frame = await app.call("blocks_act", { turn, act: "nextLevel" });
    else if (loses(frame.view, tap)) return frame.view;
    else frame = await app.call("blocks_tap", { turn, cell: { x: tap.x, y: tap.y } });
  }
}

/** Plays a new game to its end by commands, with `choose` picking each tap. Gives its last frame. */
export async function playThrough(app, start, choose = poorTap) {
  let frame = await app.call("blocks_start", { start, replace: true });
  while (frame.view.phase !== "over") {
    const turn = { id: frame.id, number: frame.number };
    const { phase } = frame.view;
    const { x, y } = (phase === "playing" && choose(frame.view)) || {};
    frame = await (phase === "playing"
      ? app.call("blocks_tap", { turn, cell: { x, y } })
      : app.call("blocks_act", { turn, act: phase === "passed" ? "nextLevel" : "finish" }));
  }
  return frame;
}

export const adventure = (level) => ({ kind: "fresh", setup: { mode: "adventure", level } });

/** The three-star line that is stored with a level of Adventure. */
export function storedLine(level) {
  const levels = new URL("../../crates/blocks/src/adventure/levels.txt", import.meta.url);
  const taps = readFileSync(levels, "utf8").split("\n")[level].split(" ").at(-1);
  return taps.split(",").map(([x, y]) => ({ x: parseInt(x, 16), y: parseInt(y, 16) }));
}

/** Starts a game, and makes `taps` in it by commands. Gives its last frame. */
export async function playTaps(app, start, taps) {
  let frame = await app.call("blocks_start", { start, replace: true });
  for (const cell of taps) {
    frame = await app.call("blocks_tap", { turn: { id: frame.id, number: frame.number }, cell });
  }
  return frame;
}

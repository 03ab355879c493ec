// Which tiles a moving pointer picks. Positions are in tiles, from the board's top left corner.
import type { Grid } from "../../bindings/words";
import { mayFollow, nextTiles } from "./selection";

export interface Point {
  x: number;
  y: number;
}

/**
 * A moving pointer picks a tile only within this octagon about its centre. A diagonal that is a
 * fifth of a tile off on both axes passes 0.6 from a side neighbour, by `|x| + |y|`.
 */
const REACH_DIAGONALLY = 0.56;
/** Short of the edge, so that a tremor between two tiles doesn't flicker from one to the other. */
const REACH_STRAIGHT = 0.44;
const SAMPLE_EVERY = 0.04;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The tile under a point, corners and gaps included. */
export function tileAt(grid: Grid, { x, y }: Point): number | null {
  const tile = Math.floor(y) * grid.width + Math.floor(x);
  return x >= 0 && x < grid.width && tile >= 0 && tile < grid.letters.length ? tile : null;
}

/** The path after a straight move. Pointer events may be tiles apart, so it follows the line. */
export function sweep(
  grid: Grid,
  before: readonly number[],
  from: Point,
  to: Point,
): readonly number[] {
  let path = before;
  const samples = Math.ceil(distance(from, to) / SAMPLE_EVERY);
  for (let sample = 1; sample <= samples; sample++) {
    const share = sample / samples;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const tile = tileAt(grid, point);
    if (tile === null || !withinReach(centre(grid, tile), point)) continue;

    if (tile === path.at(-2)) path = path.slice(0, -1);
    else if (mayFollow(grid, path, tile)) path = [...path, tile];
    else if (!path.includes(tile) && tileAt(grid, from) === path.at(-1)) {
      path = [...path, ...bridge(grid, path, tile, from, point)];
    }
  }
  return path;
}

/** A knight's move in one event runs between two tiles and touches neither: take the nearer. */
function bridge(
  grid: Grid,
  path: readonly number[],
  tile: number,
  from: Point,
  to: Point,
): number[] {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const away = (between: number): number => distance(centre(grid, between), middle);
  const [nearest] = nextTiles(grid, path)
    .filter((between) => grid.neighbours[between]?.includes(tile) && away(between) < 0.75)
    .sort((a, b) => away(a) - away(b));
  return nearest === undefined ? [] : [nearest, tile];
}

function centre(grid: Grid, tile: number): Point {
  return { x: (tile % grid.width) + 0.5, y: Math.floor(tile / grid.width) + 0.5 };
}

function withinReach(middle: Point, point: Point): boolean {
  const [x, y] = [Math.abs(point.x - middle.x), Math.abs(point.y - middle.y)];
  return x + y <= REACH_DIAGONALLY && Math.max(x, y) <= REACH_STRAIGHT;
}

// Turns a chart into things to draw. A floe is about 100 across.
import type { Chart, FloeId } from "../../bindings/ice";
import { at } from "../scene";

export type Point = [number, number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Plot {
  centre: Point;
  neighbours: FloeId[];
  /** Paths, relative to the centre: all that can be touched, the ice, and the snow on it. */
  cell: string;
  ice: string;
  snow: string;
  /** Where its name goes, clear of what stands on it. */
  tag: Point;
}

const MARGIN = 16;

/** An upright window gets the field on its side, so that more of it fits. */
export function plot(chart: Chart, upright: boolean): { plots: Plot[]; box: Box } {
  const turn = ([x, y]: Point): Point => (upright ? [y, x] : [x, y]);
  const plots = chart.shapes.map((shape) => {
    const [cx, cy] = turn(shape.centre);
    const outline = shape.outline.map(turn).map(([x, y]): Point => [x - cx, y - cy]);
    return {
      centre: [cx, cy] as Point,
      neighbours: shape.neighbours,
      cell: `M${outline.join("L")}Z`,
      ice: rounded(inset(outline, 3.5), 7),
      snow: rounded(inset(outline, 6.5), 15),
      tag: besideCentre(outline),
    };
  });
  const corners = chart.shapes.flatMap(({ outline }) => outline.map(turn));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  return { plots, box: { left, top, width, height } };
}

/** The floe that an arrow key leads to: the nearest that lies roughly that way. */
export function toward(plots: Plot[], from: FloeId, [dx, dy]: Point): FloeId {
  const [x, y] = at(plots, from).centre;
  let [best, least] = [from, Infinity];
  plots.forEach(({ centre }, floe) => {
    const along = (centre[0] - x) * dx + (centre[1] - y) * dy;
    const aside = Math.abs((centre[0] - x) * dy - (centre[1] - y) * dx);
    const cost = along + 1.5 * aside;
    if (along > 0 && aside < 2 * along && cost < least) [best, least] = [floe, cost];
  });
  return best;
}

/** Where each of `count` counters stands on a floe, and how large they are. */
export function huddle(count: number): { spots: Point[]; scale: number } {
  const rows = count <= 3 ? 1 : count <= 7 ? 2 : 3;
  const scale = [1, 0.9, 0.78][count - 1] ?? (rows === 2 ? 0.7 : 0.62);
  const spots: Point[] = [];
  const short = Math.floor(count / rows);
  for (let row = 0; row < rows; row++) {
    // The middle row is the first to take an extra counter.
    const length = short + Number((row + rows - 1) % rows < count % rows);
    for (let seat = 0; seat < length; seat++) {
      spots.push([(seat - (length - 1) / 2) * 35 * scale, (row - (rows - 1) / 2) * 31 * scale + 3]);
    }
  }
  return { spots, scale };
}

/** Just inside the left or the right edge, whichever is further out, a little above the middle. */
function besideCentre(outline: Point[]): Point {
  const y = -13;
  const crossings = corners(outline).flatMap(([, [fromX, fromY], [toX, toY]]) =>
    fromY < y === toY < y ? [] : [fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)],
  );
  const [left, right] = [Math.min(...crossings), Math.max(...crossings)];
  const reach = (edge: number): number => Math.max(26, Math.min(36, edge - 21));
  return [right > 10 - left ? reach(right) : -reach(-left), y];
}

function unit([x, y]: Point, [toX, toY]: Point): Point {
  const length = Math.hypot(toX - x, toY - y) || 1;
  return [(toX - x) / length, (toY - y) / length];
}

function corners(outline: Point[]): [Point, Point, Point][] {
  const { length } = outline;
  return outline.map((point, index) => [
    at(outline, (index + length - 1) % length),
    point,
    at(outline, (index + 1) % length),
  ]);
}

/** Moves every side inwards by the same distance, so that all channels are equally wide. */
function inset(outline: Point[], distance: number): Point[] {
  const inward = (from: Point, to: Point): Point => {
    const [x, y] = unit(from, to);
    return y * from[0] - x * from[1] > 0 ? [-y, x] : [y, -x];
  };
  return corners(outline).map(([before, point, after]) => {
    const [a, b] = [inward(before, point), inward(point, after)];
    const reach = distance / (1 + a[0] * b[0] + a[1] * b[1]);
    return [point[0] + (a[0] + b[0]) * reach, point[1] + (a[1] + b[1]) * reach];
  });
}

/** A path of a plot, further down. A transform would cost each frame that paints. */
export function lowered(path: string, by: number): string {
  return path.replace(/,(-?[\d.]+)/g, (_, y: string) => `,${(Number(y) + by).toFixed(1)}`);
}

function rounded(outline: Point[], radius: number): string {
  const write = (point: Point): string => point.map((value) => value.toFixed(1)).join();
  const curves = corners(outline).map(([before, point, after]) => {
    const cut = (other: Point): Point => {
      const [x, y] = unit(point, other);
      const reach = Math.min(radius, Math.hypot(other[0] - point[0], other[1] - point[1]) / 2);
      return [point[0] + x * reach, point[1] + y * reach];
    };
    return `${write(cut(before))}Q${write(point)} ${write(cut(after))}`;
  });
  return `M${curves.join("L")}Z`;
}

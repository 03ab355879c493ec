// A word's path as SVG path data. Units are tiles, from the board's top left corner.

/** Half the length of a link between two tiles, which stops short of their letters. */
const [STRAIGHT_LINK, DIAGONAL_LINK] = [0.16, 0.28];

/** The point that is `along` a step from its middle, and `across` it. */
type Place = (along: number, across?: number) => string;

/** A line between each tile and the next. */
export function links(path: readonly number[], columns: number): string {
  return eachStep(path, columns, (at, diagonal) => {
    const reach = diagonal ? DIAGONAL_LINK : STRAIGHT_LINK;
    return `M${at(-reach)} ${at(reach)}`;
  });
}

/** An arrowhead on each link. */
export function arrows(path: readonly number[], columns: number): string {
  return eachStep(path, columns, (at) => `M${at(-0.09, -0.13)} ${at(0.13)} ${at(-0.09, 0.13)}Z`);
}

function eachStep(
  path: readonly number[],
  columns: number,
  draw: (at: Place, diagonal: boolean) => string,
): string {
  const centres = path.map((tile) => ({
    x: (tile % columns) + 0.5,
    y: Math.floor(tile / columns) + 0.47,
  }));
  const steps = centres.slice(1).map((to, index) => {
    const from = centres[index] ?? to;
    const [right, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(right, down);
    const at: Place = (along, across = 0) => {
      const x = from.x + right / 2 + (right * along - down * across) / length;
      const y = from.y + down / 2 + (down * along + right * across) / length;
      return `${x.toFixed(3)},${y.toFixed(3)}`;
    };
    return draw(at, right !== 0 && down !== 0);
  });
  return steps.join("");
}

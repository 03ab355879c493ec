// Pictures of blocks, drawn once for each size. Blocks of a group join into one slab.
import type { BlockKind } from "../../bindings/blocks";
import { figure } from "./figures";
import { isSpecial } from "./kinds";
import { paintOf, SPECIAL, type Paint } from "./palette";
import { newPicture, penOf, type Pen, type Picture } from "./picture";

/** The neighbours that a block may be joined to, as steps right and up. Each has a bit. */
export const AROUND = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
  [1, -1],
] as const;

// In hundredths of a cell.
const GAP = 3.5;
const LIP = 9;
const ROUND = 22;

export function roundedRect(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): Path2D {
  // `roundRect` is too new for Safari 15.
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(x + width, y, x + width, y + height, radius);
  path.arcTo(x + width, y + height, x, y + height, radius);
  path.arcTo(x, y + height, x, y, radius);
  path.arcTo(x, y, x + width, y, radius);
  return path;
}

/** One layer of a slab, `top` and `bottom` in from the cell's edges where it ends. */
function slab(pen: Pen, fill: string, joins: number, top: number, bottom: number): void {
  const joined = AROUND.map((_, bit) => ((joins >> bit) & 1) === 1);
  const [left, right, above, below] = joined;
  const [width, height] = [100 - 2 * GAP, 100 - top - bottom];
  pen.fillStyle = fill;
  pen.fill(roundedRect(GAP, top, width, height, ROUND));
  if (left) pen.fillRect(-1, top, 51, height);
  if (right) pen.fillRect(50, top, 51, height);
  if (above) pen.fillRect(GAP, -1, width, 51);
  if (below) pen.fillRect(GAP, 50, width, 51);
  AROUND.forEach(([x, y], bit) => {
    if (bit >= 4 && joined[bit]) pen.fillRect(x < 0 ? -1 : 49, y > 0 ? -1 : 49, 52, 52);
  });
}

function tile(pen: Pen, paint: Paint, joins: number): void {
  slab(pen, paint.edge, joins, GAP, GAP);
  slab(pen, paint.shine, joins, GAP, GAP + LIP + 10);
  slab(pen, paint.face, joins, GAP + 4, GAP + LIP);
}

function draw(pen: Pen, kind: BlockKind, joins: number): void {
  pen.lineJoin = pen.lineCap = "round";
  if (kind.kind === "plain" || kind.kind === "multiplier") tile(pen, paintOf(kind.colour), joins);
  else if (kind.kind === "wild" || isSpecial(kind)) tile(pen, SPECIAL, joins);
  pen.translate(0, -LIP / 2);
  figure(pen, kind);
}

export class Sprites {
  #drawn = new Map<string, Picture>();
  /** How many more joined shapes may be made. After that, an unjoined one stands in. */
  allowance = Infinity;

  /** `size` is a cell's, in the device's pixels. */
  constructor(readonly size: number) {}

  block(kind: BlockKind, joins: number): Picture {
    const look = "colour" in kind ? kind.kind + kind.colour : kind.kind;
    return this.#sprite(look, joins, (pen, joins) => draw(pen, kind, joins));
  }

  /** A block's outline, filled white. */
  glow(joins: number): Picture {
    return this.#sprite("glow", joins, (pen, joins) => slab(pen, "#fff", joins, GAP, GAP));
  }

  #sprite(look: string, joins: number, paint: (pen: Pen, joins: number) => void): Picture {
    const key = `${look}/${joins}`;
    let sprite = this.#drawn.get(key);
    if (sprite) return sprite;
    if (joins !== 0 && this.allowance-- <= 0) return this.#sprite(look, 0, paint);

    sprite = newPicture(this.size, this.size);
    const pen = penOf(sprite);
    pen?.scale(this.size / 100, this.size / 100);
    if (pen) paint(pen, joins);
    this.#drawn.set(key, sprite);
    return sprite;
  }
}

// Where each block is drawn, on its way to where the rules have put it. Lengths are in cells,
// with y upwards, and times in seconds.
import type { Block, BlocksBoard } from "../../bindings/blocks";

/** Physics runs in steps no longer than this. */
const STEP = 1 / 240;
export const GRAVITY = 105;
/** The share of its speed with which a block bounces, and the fastest that it may. */
const BOUNCE = 0.2;
const HIGHEST_BOUNCE = 5.5;
/** Slower than this, a block stays down. */
const STICKS_BELOW = 7;
const SLIDE_PULL = 150;
/** Blocks hang this long over a burst, so that it is seen to come first. */
export const HANG = 0.11;

export interface Piece {
  block: Block;
  x: number;
  y: number;
  /** Speeds: downwards, and sideways towards its column. */
  fall: number;
  slide: number;
  /** How long it has yet to hang. */
  hang: number;
  /** From 0 to 1, as a block that Undo brings back grows into place. */
  size: number;
}

export class Pile {
  /** Column by column, from the bottom up. */
  pieces: Piece[] = [];

  /** Heads for `board`, and gives the pieces that aren't on it. Nothing starts to fall for `wait`. */
  aim(board: BlocksBoard, animated: boolean, wait = 0): Piece[] {
    const before = new Map(this.pieces.map((piece) => [piece.block.id, piece]));
    const dealing = before.size === 0;
    const blocks = [...board.blocks].sort((a, b) => a.x - b.x || a.y - b.y);
    this.pieces = blocks.map((block) => {
      const piece = before.get(block.id);
      before.delete(block.id);
      const { x, y } = block;
      const still = { block, x, y, fall: 0, slide: 0, hang: 0, size: 1 };
      if (!animated) return still;
      if (dealing) {
        const hang = (x / board.width) * 0.14 + (y / board.height) * 0.22;
        return { ...still, y: y + board.height + 0.5, hang };
      }
      if (!piece) return { ...still, size: 0 };
      const starts =
        piece.fall === 0 && piece.slide === 0 && (x < piece.block.x || y < piece.block.y);
      return { ...piece, block, hang: starts ? HANG + wait : piece.hang };
    });
    return [...before.values()];
  }

  get blocks(): Block[] {
    return this.pieces.map(({ block }) => block);
  }

  get moving(): boolean {
    return this.pieces.some(
      ({ block, x, y, fall, size }) => x !== block.x || y !== block.y || fall !== 0 || size < 1,
    );
  }

  /** The block that is drawn at a point now. */
  at(x: number, y: number): Block | undefined {
    const covers = (piece: Piece): boolean =>
      x >= piece.x && x < piece.x + 1 && y >= piece.y && y < piece.y + 1;
    return this.pieces.find(covers)?.block;
  }

  /** Moves on, and gives the speed of the hardest landing. */
  advance(seconds: number): number {
    const steps = this.moving ? Math.ceil(seconds / STEP) : 0;
    let hardest = 0;
    for (let step = 0; step < steps; step++)
      hardest = Math.max(hardest, this.#step(seconds / steps));
    return hardest;
  }

  #step(seconds: number): number {
    // Columns slide only once the blocks have come down.
    const falling = this.pieces.some(({ block, y, hang }) => hang > 0 || y - block.y > 0.25);
    let hardest = 0;
    let under: Piece | undefined;
    for (const piece of this.pieces) {
      piece.size = Math.min(1, piece.size + seconds / 0.16);
      piece.hang = Math.max(0, piece.hang - seconds);
      if (piece.hang === 0) hardest = Math.max(hardest, drop(piece, seconds));
      // A block rides on the one under it, and never sinks into it.
      if (under?.block.x === piece.block.x && piece.y >= piece.block.y && under.size === 1) {
        piece.y = Math.max(piece.y, under.y + 1);
      }
      if (!falling || piece.slide > 0) slide(piece, seconds);
      under = piece;
    }
    return hardest;
  }
}

function drop(piece: Piece, seconds: number): number {
  const rest = piece.block.y;
  if (piece.y < rest) {
    piece.fall = 0;
    piece.y = Math.min(rest, piece.y + (3 + (rest - piece.y) * 22) * seconds);
    return 0;
  }
  if (piece.y === rest && piece.fall === 0) return 0;
  piece.fall += GRAVITY * seconds;
  piece.y -= piece.fall * seconds;
  if (piece.y > rest) return 0;
  const speed = piece.fall;
  piece.y = rest;
  piece.fall = speed < STICKS_BELOW ? 0 : -Math.min(speed * BOUNCE, HIGHEST_BOUNCE);
  return speed < STICKS_BELOW ? 0 : speed;
}

function slide(piece: Piece, seconds: number): void {
  const away = piece.block.x - piece.x;
  piece.slide += SLIDE_PULL * seconds;
  piece.x += Math.sign(away) * piece.slide * seconds;
  if (Math.abs(away) <= piece.slide * seconds) {
    piece.x = piece.block.x;
    piece.slide = 0;
  }
}

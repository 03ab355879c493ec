// Draws a board and its effects. It touches no page, so that it can run on a thread of its own.
import type { BlocksBoard, BlocksEvent } from "../../bindings/blocks";
import { burst, collect, repaint, thaw } from "./bursts";
import { chainOf, lastBlast } from "./chain";
import { confetti, points, type Effect, type Surface } from "./effects";
import { isJoined } from "./kinds";
import { penOf, type Picture } from "./picture";
import { Pile, type Piece } from "./pile";
import { AROUND, Sprites } from "./sprites";

/** The tray's margin, in cells. */
export const MARGIN = 0.16;
/** While anything moves. A landing needs many, and the rest join a frame or two late. */
const NEW_SHAPES_A_FRAME = 2;

interface Show {
  kind: "show";
  board: BlocksBoard;
  events: BlocksEvent[];
  animated: boolean;
  /** For the points, since this thread loads no messages. */
  locale: string;
}

export type PaintMessage =
  | Show
  | { kind: "light"; ids: readonly number[] }
  /** `cell` is in the device's pixels, and whole, so that joined blocks show no seam. */
  | { kind: "resize"; cell: number; width: number; height: number }
  | { kind: "advance"; seconds: number };

export class Painter {
  #pile = new Pile();
  #board: BlocksBoard | undefined;
  #byCell = new Map<number, Piece>();
  #effects: Effect[] = [];
  #sprites = new Sprites(0);
  #lit = new Set<number>();

  constructor(private canvas: Picture) {}

  handle(message: PaintMessage): void {
    if (message.kind === "show") this.#show(message);
    else if (message.kind === "light") this.#lit = new Set(message.ids);
    else if (message.kind === "resize") {
      if (message.cell !== this.#sprites.size) this.#sprites = new Sprites(message.cell);
      [this.canvas.width, this.canvas.height] = [message.width, message.height];
    } else {
      this.#pile.advance(message.seconds);
      this.#effects = this.#effects.filter(
        (effect) => (effect.age += message.seconds) < effect.life,
      );
    }
  }

  get #busy(): boolean {
    return this.#pile.moving || this.#effects.length > 0;
  }

  #show({ board, events, animated, locale }: Show): void {
    const before = new Map(this.#pile.pieces.map((piece) => [piece.block.id, piece]));
    const joins = new Map(this.#pile.pieces.map((piece) => [piece, this.#joins(piece)]));
    const chain = chainOf(events, this.#pile.blocks);
    const wait = lastBlast(chain);
    const gone = this.#pile.aim(board, animated, wait);
    this.#board = board;
    this.#byCell = new Map(this.#pile.pieces.map((piece) => [place(piece, 0, 0), piece]));

    const among = (pieces: Piece[], ids: number[]): Piece[] =>
      ids.flatMap((id) => pieces.filter(({ block }) => block.id === id));
    const effectsOf = (event: BlocksEvent): Effect[] => {
      switch (event.kind) {
        case "burst": {
          const pieces = among(gone, event.blocks);
          const delays = new Map(pieces.map((piece) => [piece, chain.get(piece.block) ?? 0]));
          const effects = burst(delays, (piece) => joins.get(piece) ?? 0);
          if (!pieces[0] || event.points === 0) return effects;
          const at = { x: pieces[0].x + 0.5, y: pieces[0].y + 0.9 };
          const scale = Math.min(1.3, 0.5 + pieces.length * 0.05);
          return [...effects, points(`+${event.points.toLocaleString(locale)}`, at, scale)];
        }
        case "thawed":
          return among(this.#pile.pieces, event.blocks).flatMap(thaw);
        case "painted": {
          // The paint itself comes first in the event, and its splash must be drawn last.
          const pieces = among(this.#pile.pieces, event.blocks).reverse();
          return pieces.flatMap((piece) => repaint(piece, before.get(piece.block.id), wait));
        }
        case "collected":
          return among(gone, event.blocks).flatMap((piece) => collect(piece, wait));
        case "earned":
          return [];
        case "cleared": {
          const middle = { x: board.width / 2, y: board.height * 0.7 };
          return [
            ...confetti(board.width, board.height),
            points(`+${event.bonus.toLocaleString(locale)}`, middle, 1.4, 0.25),
          ];
        }
      }
    };
    this.#effects = animated ? [...this.#effects, ...events.flatMap(effectsOf)] : [];
  }

  /** The piece that belongs a step away, if it is drawn there too. */
  #beside(piece: Piece, right: number, up: number): Piece | undefined {
    const other = this.#byCell.get(place(piece, right, up));
    if (other?.size !== 1) return undefined;
    const astray = Math.abs(other.x - piece.x - right) + Math.abs(other.y - piece.y - up);
    return astray < 0.004 ? other : undefined;
  }

  /** The bits of the neighbours in its group that it touches now. */
  #joins(piece: Piece): number {
    const { target, kind } = piece.block;
    if (target === null || !isJoined(kind) || piece.size < 1) return 0;
    let joins = 0;
    AROUND.forEach(([right, up], bit) => {
      if (this.#beside(piece, right, up)?.block.target !== target) return;
      // A corner is filled only between two joined sides.
      const sides = (right < 0 ? 1 : 2) | (up > 0 ? 4 : 8);
      if (bit < 4 || (joins & sides) === sides) joins |= 1 << bit;
    });
    return joins;
  }

  draw(): void {
    const [pen, sprites, board] = [penOf(this.canvas), this.#sprites, this.#board];
    if (!pen || !board || sprites.size === 0) return;
    sprites.allowance = this.#busy ? NEW_SHAPES_A_FRAME : Infinity;
    const margin = Math.round(sprites.size * MARGIN);
    const surface: Surface = {
      pen,
      sprites,
      x: (cells) => margin + cells * sprites.size,
      y: (cells) => margin + (board.height - cells) * sprites.size,
    };
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    const put = (piece: Piece, sprite: Picture, swell = 0): void => {
      const size = sprites.size * (piece.size + swell);
      const inset = (sprites.size - size) / 2;
      const [left, top] = [Math.round(surface.x(piece.x)), Math.round(surface.y(piece.y + 1))];
      pen.drawImage(sprite, left + inset, top + inset, size, size);
    };
    const block = (piece: Piece): void =>
      put(piece, sprites.block(piece.block.kind, this.#joins(piece)));

    const lit = this.#pile.pieces.filter(({ block }) => this.#lit.has(block.id));
    for (const piece of this.#pile.pieces) if (!this.#lit.has(piece.block.id)) block(piece);
    for (const piece of lit) put(piece, sprites.glow(0), 0.17);
    for (const piece of lit) this.#outline(surface, piece);
    for (const piece of lit) block(piece);
    pen.globalAlpha = 0.15;
    for (const piece of lit) put(piece, sprites.glow(this.#joins(piece)));
    pen.globalAlpha = 1;

    for (const effect of this.#effects) {
      if (effect.age < 0) continue;
      pen.save();
      effect.draw(surface, effect.age / effect.life);
      pen.restore();
    }
  }

  /** Carries a lit block's white rim across to the lit ones to its right and above. */
  #outline({ pen, sprites, x, y }: Surface, piece: Piece): void {
    const rim = sprites.size * 0.044;
    pen.fillStyle = "#fff";
    const [left, top, size] = [x(piece.x), y(piece.y + 1), sprites.size];
    const lit = (right: number, up: number): boolean =>
      this.#lit.has(this.#beside(piece, right, up)?.block.id ?? -1);
    if (lit(1, 0)) pen.fillRect(left + size / 2, top - rim, size, size + 2 * rim);
    if (lit(0, 1)) pen.fillRect(left - rim, top - size / 2, size + 2 * rim, size);
  }
}

/** Numbers the cell a step away from where a piece belongs. */
function place({ block }: Piece, right: number, up: number): number {
  return (block.x + right) * 32 + block.y + up;
}

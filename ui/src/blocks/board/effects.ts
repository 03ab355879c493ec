// What flies about over the board. Each effect draws itself at an age, in the pile's units.
import { lettering, LETTERING_SIZE } from "./lettering";
import { PAINTS, paintOf } from "./palette";
import type { Pen, Picture } from "./picture";
import type { Piece } from "./pile";
import type { Sprites } from "./sprites";

/** Where to draw: `x` and `y` turn a place on the board into pixels. */
export interface Surface {
  pen: Pen;
  sprites: Sprites;
  x: (cells: number) => number;
  y: (cells: number) => number;
}

export interface Effect {
  /** In seconds. It is negative until the effect begins. */
  age: number;
  life: number;
  /** `done` goes from 0 to 1. */
  draw: (surface: Surface, done: number) => void;
}

export interface Point {
  x: number;
  y: number;
}

export const MOST_SHARDS = 110;

export const between = (low: number, high: number): number => low + Math.random() * (high - low);
export const middle = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
export const easeOut = (done: number): number => 1 - (1 - done) ** 3;

/** A block swells, flashes and is gone. */
export function pop(piece: Piece, joins: number, delay: number): Effect {
  const life = delay + 0.17;
  const { x, y } = middle(piece);
  return {
    age: 0,
    life,
    draw({ pen, sprites, ...to }, done) {
      const gone = Math.max(0, (done * life - delay) / (life - delay));
      const size = sprites.size * (gone < 0.3 ? 1 + gone * 0.5 : 1.15 * (1 - (gone - 0.3) / 0.7));
      const box = [to.x(x) - size / 2, to.y(y) - size / 2, size, size] as const;
      const joined = gone > 0 ? 0 : joins;
      pen.drawImage(sprites.block(piece.block.kind, joined), ...box);
      pen.globalAlpha = gone > 0 ? 0.75 * (1 - gone) : 0.3;
      pen.drawImage(sprites.glow(joined), ...box);
    },
  };
}

export function shard(
  from: Point,
  fill: string,
  delay: number,
  speed: number,
  life: number,
): Effect {
  const [angle, push, width] = [
    between(0, 2 * Math.PI),
    between(0.35, 1) * speed,
    between(0.14, 0.3),
  ];
  const [across, up, spin] = [
    Math.cos(angle) * push,
    Math.sin(angle) * push + speed * 0.6,
    between(-12, 12),
  ];
  return {
    age: -delay,
    life,
    draw({ pen, sprites, x, y }, done) {
      const time = done * life;
      const size = sprites.size * width * (1 - done ** 3);
      pen.translate(x(from.x + across * time), y(from.y + up * time - 13 * time * time));
      pen.rotate(spin * time);
      pen.fillStyle = fill;
      pen.fillRect(-size / 2, -size / 2, size, size * 0.8);
    },
  };
}

export function shockwave(at: Point, reach: number, colour: string, delay: number): Effect {
  return {
    age: -delay,
    life: 0.4,
    draw({ pen, sprites, x, y }, done) {
      pen.beginPath();
      pen.arc(x(at.x), y(at.y), sprites.size * reach * easeOut(done), 0, 2 * Math.PI);
      pen.fillStyle = pen.strokeStyle = colour;
      pen.globalAlpha = 0.5 * (1 - done) ** 2;
      pen.fill();
      pen.globalAlpha = 1 - done;
      pen.lineWidth = sprites.size * 0.25 * (1 - done);
      pen.stroke();
    },
  };
}

export function beams(from: Point, targets: Point[], colour: string, delay: number): Effect {
  return {
    age: -delay,
    life: 0.3,
    draw({ pen, sprites, x, y }, done) {
      const reach = easeOut(Math.min(1, done * 2.5));
      pen.beginPath();
      for (const to of targets) {
        pen.moveTo(x(from.x), y(from.y));
        pen.lineTo(x(from.x + (to.x - from.x) * reach), y(from.y + (to.y - from.y) * reach));
      }
      pen.globalAlpha = 1 - done * done;
      for (const [stroke, width] of [
        [colour, 0.16],
        ["#fff", 0.05],
      ] as const) {
        pen.strokeStyle = stroke;
        pen.lineWidth = sprites.size * width * (1 - done * 0.6);
        pen.stroke();
      }
    },
  };
}

/** Points that rise from where they were won. */
export function points(label: string, at: Point, scale: number, delay = 0): Effect {
  let picture: Picture | undefined;
  return {
    age: -delay,
    life: 0.95,
    draw({ pen, sprites, x, y }, done) {
      picture ??= lettering(label, scale > 0.95 ? "#ffcd42" : "#fff");
      const { width } = pen.canvas;
      const size = Math.min(width / 5, Math.max(sprites.size, width / 9) * scale);
      const margin = (picture.width * size) / LETTERING_SIZE / 2;
      const top = Math.max(size * 1.7, y(at.y)) - size * easeOut(done);
      pen.translate(Math.min(Math.max(x(at.x), margin), width - margin), top);
      const swell = done < 0.12 ? 0.5 + done * 5.5 : Math.max(1, 1.16 - (done - 0.12) * 1.6);
      pen.scale((swell * size) / LETTERING_SIZE, (swell * size) / LETTERING_SIZE);
      pen.globalAlpha = Math.min(1, (1 - done) * 3.5);
      pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    },
  };
}

/** Fountains, for an empty board. */
export function confetti(width: number, height: number): Effect[] {
  return Array.from({ length: MOST_SHARDS }, (_, n) => {
    const from = { x: (width * ((n % 3) + 0.5)) / 3, y: height * 0.3 };
    const speed = 2.6 * Math.sqrt(height);
    return shard(
      from,
      paintOf(n % (PAINTS.length - 1)).face,
      0.15 + (n % 3) * 0.12,
      speed,
      between(0.9, 1.4),
    );
  });
}

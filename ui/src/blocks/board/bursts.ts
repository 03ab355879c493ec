// Each kind of block's own effect, as it is destroyed, thawed, painted or brought down.
import {
  beams,
  between,
  easeOut,
  middle,
  MOST_SHARDS,
  points,
  pop,
  shard,
  shockwave,
  type Effect,
  type Point,
} from "./effects";
import { isColoured } from "./kinds";
import { paintOf } from "./palette";
import { GRAVITY, HANG, type Piece } from "./pile";

const FIRE = ["#ffcd42", "#ff8a3d", "#fffaf0"];
const RUBBLE = ["#9a8f82", "#5c534b", "#bdb3a5"];
const FROST = ["#e4f6ff", "#fff", "#7fb6d6"];
const SPARKLE = ["#5fe0ec", "#fff", "#b8f6fa"];
const RAINBOW = [0, 1, 2, 3].map((colour) => paintOf(colour).face);

function spray(at: Point, fills: string[], count: number, delay: number, speed: number): Effect[] {
  return Array.from({ length: count }, (_, n) =>
    shard(at, fills[n % fills.length] ?? "", delay, speed, between(0.4, 0.65)),
  );
}

/** A bolt both ways along a row or a column. */
function bolt(at: Point, upright: boolean, delay: number): Effect {
  return {
    age: -delay,
    life: 0.34,
    draw({ pen, sprites, x, y }, done) {
      const length = (upright ? pen.canvas.height : pen.canvas.width) * Math.min(1, 0.1 + done * 3);
      pen.translate(x(at.x), y(at.y));
      if (upright) pen.rotate(Math.PI / 2);
      pen.globalAlpha = 1 - done * done;
      for (const [fill, share] of [
        ["#ffb347", 0.7],
        ["#fff", 0.3],
      ] as const) {
        const width = sprites.size * share * (1 - done);
        pen.fillStyle = fill;
        pen.fillRect(-length, -width / 2, 2 * length, width);
      }
    },
  };
}

/** A blob of paint that spreads over the 3×3, and thins away. */
function splash(at: Point, colour: number, delay: number): Effect[] {
  const { face, shine, edge } = paintOf(colour);
  const lobes = Array.from({ length: 9 }, (_, n) => [n * 0.7, between(0.8, 1.3)] as const);
  const blob: Effect = {
    age: -delay,
    life: 0.55,
    draw({ pen, sprites, x, y }, done) {
      const size = sprites.size * easeOut(Math.min(1, 0.12 + done * 1.8));
      pen.translate(x(at.x), y(at.y));
      pen.beginPath();
      pen.arc(0, 0, size * 1.1, 0, 2 * Math.PI);
      for (const [angle, reach] of lobes) {
        const [across, up] = [Math.cos(angle) * reach * size, Math.sin(angle) * reach * size];
        pen.moveTo(across + size * 0.42, up);
        pen.arc(across, up, size * 0.42, 0, 2 * Math.PI);
      }
      pen.fillStyle = shine;
      pen.strokeStyle = edge;
      pen.lineWidth = sprites.size * 0.14;
      pen.globalAlpha = Math.min(1, (1 - done) * 2);
      pen.stroke();
      pen.fill();
    },
  };
  return [blob, ...spray(at, [face, shine, edge], 15, delay + 0.05, 8)];
}

/** A glow that stays on a block as it falls. */
function flash(piece: Piece, delay: number): Effect {
  return {
    age: -delay,
    life: 0.35,
    draw({ pen, sprites, x, y }, done) {
      pen.globalAlpha = 0.8 * (1 - done);
      pen.drawImage(sprites.glow(0), x(piece.x), y(piece.y + 1), sprites.size, sprites.size);
    },
  };
}

function ending(piece: Piece, delay: number, shards: number, all: Piece[]): Effect[] {
  const [{ kind }, at] = [piece.block, middle(piece)];
  const chips = (colour: number): Effect[] => {
    const { face, edge } = paintOf(colour);
    return spray(at, [face, face, edge], shards, delay + 0.04, 4.5);
  };
  switch (kind.kind) {
    case "plain":
      return chips(kind.colour);
    case "bomb":
      return [shockwave(at, 2.4, "#ffb347", delay), ...spray(at, FIRE, 27, delay, 11)];
    case "eliminator": {
      const { face } = paintOf(kind.colour);
      const struck = all.filter(
        ({ block }) => isColoured(block.kind) && block.kind.colour === kind.colour,
      );
      return [
        ...chips(kind.colour),
        beams(at, struck.map(middle), face, delay),
        shockwave(at, 1.2, face, delay),
      ];
    }
    case "rowBlast":
    case "columnBlast":
      return [bolt(at, kind.kind === "columnBlast", delay), ...spray(at, FIRE, 9, delay, 7)];
    case "wild":
      return [
        ...RAINBOW.map((fill, n) => shockwave(at, 1.7 - n * 0.3, fill, delay + n * 0.04)),
        ...spray(at, RAINBOW, 12, delay, 7),
      ];
    case "multiplier":
      return [
        ...[0, 1, 2].map((n) => shockwave(at, 1 + n * 0.6, "#ffcd42", delay + n * 0.09)),
        points("×3", { x: at.x, y: at.y - 0.8 }, 0.96, delay),
      ];
    case "stone":
      return [shockwave(at, 0.9, "#bdb3a5", delay), ...spray(at, RUBBLE, 10, delay + 0.03, 3)];
    case "ice":
      return spray(at, FROST, 8, delay, 6);
    case "paint":
      return splash(at, kind.colour, delay);
    case "gem":
      return [];
  }
}

/** The end of the pieces, each after its delay. */
export function burst(delays: Map<Piece, number>, joinsOf: (piece: Piece) => number): Effect[] {
  const all = [...delays.keys()];
  const shards = Math.max(1, Math.min(6, Math.floor(MOST_SHARDS / all.length)));
  return [
    ...[...delays].map(([piece, delay]) => pop(piece, joinsOf(piece), delay)),
    ...[...delays].flatMap(([piece, delay]) => ending(piece, delay, shards, all)),
  ];
}

export function thaw(piece: Piece): Effect[] {
  return [flash(piece, 0), ...spray(middle(piece), FROST, 7, 0.02, 5)];
}

/** The block as it `was` fades into its new colour. If it was the paint itself, that splashes. */
export function repaint(piece: Piece, was: Piece | undefined, wait: number): Effect[] {
  if (!was) return [];
  const { kind } = was.block;
  if (kind.kind === "paint") return splash(middle(piece), kind.colour, 0);
  const life = wait + 0.32;
  const fading: Effect = {
    age: 0,
    life,
    draw({ pen, sprites, x, y }, done) {
      pen.globalAlpha = Math.min(1, ((1 - done) * life) / 0.16);
      pen.drawImage(sprites.block(kind, 0), x(piece.x), y(piece.y + 1), sprites.size, sprites.size);
    },
  };
  return [fading];
}

/** A gem falls to the floor after `wait`, and rises from there in a shower. */
export function collect(piece: Piece, wait: number): Effect[] {
  const [starts, floor] = [wait + HANG, { x: piece.x + 0.5, y: 0.5 }];
  const lands = starts + Math.sqrt((2 * piece.y) / GRAVITY);
  const life = lands + 0.55;
  const gem: Effect = {
    age: 0,
    life,
    draw({ pen, sprites, x, y }, done) {
      const fallen = (GRAVITY * Math.max(0, done * life - starts) ** 2) / 2;
      const risen = Math.max(0, (done * life - lands) / (life - lands));
      const height = Math.max(0, piece.y - fallen) + 0.5 + easeOut(risen) * 1.3;
      const size = sprites.size * (1 + easeOut(risen) * 0.8);
      pen.globalAlpha = Math.min(1, (1 - risen) * 3);
      pen.drawImage(
        sprites.block(piece.block.kind, 0),
        x(floor.x) - size / 2,
        y(height) - size / 2,
        size,
        size,
      );
    },
  };
  return [shockwave(floor, 2, "#5fe0ec", lands), ...spray(floor, SPARKLE, 18, lands, 8), gem];
}

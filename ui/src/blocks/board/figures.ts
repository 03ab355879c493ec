// What is drawn on each kind of block, in a square of 100. No two share an outline.
import type { BlockKind } from "../../bindings/blocks";
import { paintOf, SPECIAL } from "./palette";
import type { Pen } from "./picture";

const INK = SPECIAL.mark;
const ARROWS = "M14 50l19-17v11h34V33l19 17-19 17V56H33v11z";

function mark(pen: Pen, shape: string, fill: string, scale = 1, [x, y] = [50, 50]): void {
  const path = new Path2D(shape);
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.translate(-50, -50);
  pen.fillStyle = pen.strokeStyle = fill;
  pen.lineWidth = 5;
  pen.fill(path);
  pen.stroke(path);
  pen.restore();
}

function line(pen: Pen, shape: string, stroke: string, width: number): void {
  pen.strokeStyle = stroke;
  pen.lineWidth = width;
  pen.stroke(new Path2D(shape));
}

function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${x + Math.sin(angle) * radius} ${y - Math.cos(angle) * radius}`;
  });
  return `M${corners.join("L")}z`;
}

function shapeOf(pen: Pen, colour: number, scale: number, at?: [number, number]): void {
  mark(pen, paintOf(colour).shape, paintOf(colour).mark, scale, at);
}

function bomb(pen: Pen): void {
  mark(pen, "M45 35a23 23 0 1 0 .01 0zM55 35l7-7 10 10-7 7z", INK);
  mark(pen, star(75, 25, 6, 10, 3), "#f8644f");
  mark(pen, "M75 25h.01", "#ffcd42");
  line(pen, "M31 55a15 15 0 0 1 10-11", "#fff", 5);
}

function blast(pen: Pen, upright: boolean): void {
  if (upright) pen.transform(0, 0.92, 1, 0, 0, 5);
  mark(pen, ARROWS, INK);
  line(pen, "M31 50h38", "#ffb347", 5);
}

function wild(pen: Pen): void {
  for (let colour = 0; colour < 4; colour++) {
    const [x, y] = [colour % 2 ? 66 : 34, colour < 2 ? 36 : 66];
    mark(pen, "M50 34a16 16 0 1 0 .01 0z", paintOf(colour).face, 1, [x, y]);
  }
  mark(pen, "M50 31a20 20 0 1 0 .01 0z", INK);
  line(pen, "M42 45a8 8 0 1 1 12 6.5q-4 2-4 5M50 65v.1", "#fff", 5.5);
}

function multiplier(pen: Pen, colour: number): void {
  shapeOf(pen, colour, 0.5, [50, 30]);
  line(pen, "M33 66h34", INK, 37);
  line(pen, "M30 60l13 13m0-13L30 73M55 56h12l-7 8a7 7 0 1 1-6 11", "#fff", 5.5);
}

function stone(pen: Pen): void {
  mark(pen, "M8 44 25 15l40-4 26 22 2 44-17 19H22L7 78z", "#5c534b");
  mark(pen, "M9 43 26 16l38-4 25 21 1 35-16 16H24L9 68z", "#9a8f82");
  mark(pen, "M16 42 30 21l31-3 10 9-27 5-14 15z", "#bdb3a5");
  line(pen, "M62 38l-9 14 9 9-5 16M53 52l-15 5M76 52l5 6", "#4a423b", 4);
}

function ice(pen: Pen, colour: number): void {
  mark(pen, "M7 11h86v86H7z", "#7fb6d6");
  mark(pen, "M7 11h86v77H7z", "#e4f6ff");
  mark(pen, "M50 17l29 16v34L50 83 21 67V33z", paintOf(colour).shine);
  line(
    pen,
    "M50 15l31 17v36L50 85 19 68V32zM7 11l12 21M93 11 81 32M7 88l12-20m74 20L81 68",
    "#5c9bc2",
    3,
  );
  shapeOf(pen, colour, 0.72);
  line(pen, "M12 24l10-8m56 68 10-8", "#fff", 4);
}

function paint(pen: Pen, colour: number): void {
  const drop = "M50 14c9 14 28 27 28 45a28 25 0 0 1-56 0c0-18 19-31 28-45z";
  mark(pen, drop, INK);
  mark(pen, drop, paintOf(colour).face, 0.84, [50, 51]);
  shapeOf(pen, colour, 0.52, [50, 58]);
}

function gem(pen: Pen): void {
  const cut = "M27 20h46l20 26-43 47L7 46z";
  mark(pen, cut, "#fff");
  mark(pen, cut, "#17b8c9", 0.88, [50, 51]);
  mark(pen, "M33 26h34l-3 19H36z", "#b8f6fa");
  mark(pen, "M37 48h26L50 82z", "#5fe0ec");
  line(pen, "M13 47h74M31 25l5 22 14 40 14-40 5-22", "#fff", 2.5);
}

/** `pen` has the block's tile on it, where it has one. */
export function figure(pen: Pen, kind: BlockKind): void {
  switch (kind.kind) {
    case "plain":
      return shapeOf(pen, kind.colour, 0.86);
    case "eliminator":
      mark(pen, star(50, 50, 10, 36, 26), INK);
      mark(pen, star(50, 50, 10, 36, 26), paintOf(kind.colour).face, 0.84);
      return shapeOf(pen, kind.colour, 0.6);
    case "rowBlast":
    case "columnBlast":
      return blast(pen, kind.kind === "columnBlast");
    case "multiplier":
    case "ice":
    case "paint":
      return { multiplier, ice, paint }[kind.kind](pen, kind.colour);
    default:
      return { bomb, wild, stone, gem }[kind.kind](pen);
  }
}

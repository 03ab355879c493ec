import type { Box, Point } from "./geometry";

/** Pixels to a unit of the field. Below the first, floes are too small to read and touch. */
const SMALLEST_WHOLE = 0.56;
const COMFORTABLE = 0.74;
const LARGEST = 2;

function clamp(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value));
}

/** Which part of the field is in the window. It never strays off the field. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Whether the last change should be eased, as one under a finger should not. */
  gliding = $state(false);
  #zoom = $state<number | null>(null);
  #target = $state.raw<Point>([0, 0]);
  #box: () => Box;

  constructor(box: () => Box) {
    this.#box = box;
  }

  /** The scale at which all of the field shows. */
  get whole(): number {
    return Math.min(this.width / this.#box().width, this.height / this.#box().height) || 1;
  }

  get cramped(): boolean {
    return this.whole < SMALLEST_WHOLE;
  }

  get scale(): number {
    const wanted = this.#zoom ?? (this.cramped ? COMFORTABLE : 0);
    return clamp(wanted, this.whole, Math.max(LARGEST, this.whole));
  }

  get showsAll(): boolean {
    return this.scale <= this.whole;
  }

  get centre(): Point {
    const { left, top, width, height } = this.#box();
    const [reachX, reachY] = this.#reach;
    return [
      clamp(this.#target[0], left + reachX, left + width - reachX),
      clamp(this.#target[1], top + reachY, top + height - reachY),
    ];
  }

  get transform(): string {
    const [[x, y], scale] = [this.centre, this.scale];
    return `translate(${this.width / 2 - x * scale}px, ${this.height / 2 - y * scale}px) scale(${scale})`;
  }

  get #reach(): Point {
    return [this.width / 2 / this.scale, this.height / 2 / this.scale];
  }

  pan([dx, dy]: Point): void {
    const [x, y] = this.centre;
    this.gliding = false;
    this.#target = [x - dx / this.scale, y - dy / this.scale];
  }

  /** Zooms about a point, given in pixels from the middle of the window. */
  zoom(factor: number, [dx, dy]: Point = [0, 0]): void {
    const [[x, y], before] = [this.centre, this.scale];
    this.gliding = false;
    this.#zoom = before * factor;
    const shift = 1 / before - 1 / this.scale;
    this.#target = [x + dx * shift, y + dy * shift];
  }

  /** Switches between the whole field and a close look at `point`. */
  toggle(point: Point): void {
    this.gliding = true;
    this.#zoom = this.showsAll ? null : 0;
    this.#target = point;
  }

  /** Moves as little as it takes to show `margin` units all round a point. */
  show([x, y]: Point, margin: number, glide: boolean): void {
    const [[fromX, fromY], [reachX, reachY]] = [this.centre, this.#reach];
    this.gliding = glide;
    this.#target = [
      clamp(fromX, x + margin - reachX, x - margin + reachX),
      clamp(fromY, y + margin - reachY, y - margin + reachY),
    ];
  }
}

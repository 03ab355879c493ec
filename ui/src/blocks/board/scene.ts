// Keeps a board's time for as long as anything moves, and knows where each block is drawn.
import type { BlocksBoard, BlocksEvent } from "../../bindings/blocks";
import { locale } from "../../text";
import { chainOf, lastBlast } from "./chain";
import { renderer, type Renderer } from "./renderer";
import { Pile } from "./pile";

/** In seconds. A stall skips no more than the longest frame. */
const LONGEST_FRAME = 0.25;
/** No effect of these events lasts longer, once a chain has run. */
const EFFECT_SECONDS = {
  burst: 1.1,
  thawed: 0.7,
  painted: 0.8,
  collected: 1.4,
  earned: 0,
  cleared: 1.8,
};

export interface Listener {
  /** Blocks have started or stopped moving. */
  moving(moving: boolean): void;
  /** `weight` is from 0 to 1. */
  landed(weight: number): void;
}

export class Scene {
  /** It takes the same steps as the painter's. */
  readonly pile = new Pile();
  #renderer: Renderer;
  #effectsLeft = 0;
  #request = 0;
  #drawnAt: number | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    private listener?: Listener,
  ) {
    this.#renderer = renderer(canvas, listener !== undefined);
  }

  /** Goes on to `board`, from wherever the blocks are drawn now. */
  show(board: BlocksBoard, events: BlocksEvent[], animated: boolean): void {
    const wait = lastBlast(chainOf(events, this.pile.blocks));
    const gone = this.pile.aim(board, animated, wait);
    this.#renderer.send({ kind: "show", board, events, animated, locale: locale() });
    const lasts = events.map(({ kind }) => wait + EFFECT_SECONDS[kind]);
    this.#effectsLeft = animated ? Math.max(this.#effectsLeft, ...lasts) : 0;
    this.listener?.moving(this.pile.moving || (this.#effectsLeft > 0 && gone.length > 0));
    this.#wake();
  }

  light(ids: readonly number[]): void {
    this.#renderer.send({ kind: "light", ids });
    this.#wake();
  }

  resize(cell: number, width: number, height: number): void {
    this.#renderer.send({ kind: "resize", cell, width, height });
    this.#renderer.draw();
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#renderer.close();
  }

  #wake(): void {
    this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    this.#request = 0;
    const seconds = Math.min(LONGEST_FRAME, (now - (this.#drawnAt ?? now - 16)) / 1000);
    const hardest = this.pile.advance(seconds);
    if (hardest > 0) this.listener?.landed(Math.min(1, hardest / 35));
    this.#effectsLeft -= seconds;
    this.#renderer.send({ kind: "advance", seconds });
    this.#renderer.draw();

    const { moving } = this.pile;
    this.listener?.moving(moving);
    const running = moving || this.#effectsLeft > 0;
    this.#drawnAt = running ? now : undefined;
    if (running) this.#wake();
  }
}

import type { Grid } from "../../bindings/words";
import { along, mayFollow, NOTHING, tap, type Selection } from "./selection";
import { distance, sweep, tileAt, type Point } from "./sweep";
import { Trail } from "./trail";

/** A press that strays less than this, in tiles, is still a tap. */
const TAP_SLOP = 0.35;
/** The longest that anything waits for a lull. */
const LULL_MS = 250;

interface Press {
  tile: number;
  at: Point;
  before: Selection;
  /** It has reached a second tile. */
  dragged: boolean;
  glides: boolean;
}

class Shown {
  selection = $state.raw(NOTHING);
  drawing = $state(false);
}

/** Turns taps, drags and glides on a board into a selection, and says when to submit it. */
export class Tracer {
  selection = $state.raw(NOTHING);
  /** The pointer is drawing a word, and may be hiding it. */
  drawing = false;
  /** Those two, for the screen. A word stays until it is judged, so a lift has nothing to draw. */
  readonly shown = new Shown();
  /** The last tile picked couldn't come next. */
  miss = $state.raw<{ why: "apart" | "used" } | null>(null);
  /** Hidden from when the word on show is judged, until `shown` moves on. */
  readonly trail = new Trail();
  #onLull: (() => void) | undefined;
  #press: Press | null = null;
  /** Where the pointer last was, while its movement counts. */
  #last: Point | null = null;
  #gliding = false;

  /** `submit` may call `judged` before it has finished. */
  constructor(
    private grid: () => Grid,
    private submit: (selection: Selection, judged: () => void) => unknown,
  ) {}

  /** Takes a selection from elsewhere, such as the keyboard, and ends any gesture. */
  set(selection: Selection): void {
    this.#reset(selection);
    this.#show();
  }

  /** Adds a tile, takes back the last, or notes why it can do neither. */
  pick(tile: number, before = this.selection): void {
    this.set(tap(this.grid(), before, tile));
    if (this.selection === before)
      this.miss = { why: before.path.includes(tile) ? "used" : "apart" };
  }

  finish(): void {
    const { selection } = this;
    const isShown = (): boolean => this.shown.selection === selection;
    if (selection.path.length > 0 || selection.stray) {
      const judged = (): void => void (isShown() && (this.trail.hidden = true));
      void Promise.resolve(this.submit(selection, judged)).finally(() => isShown() && this.#show());
    }
    // Last, so that the word is on its way before the page reacts.
    this.#reset(NOTHING);
  }

  /** A frame drawn as a finger lifts holds up the word. This waits for one that is due anyway. */
  lull = (): Promise<void> =>
    new Promise((resolve) => {
      if (!this.shown.drawing) return resolve();
      this.#onLull = resolve;
      setTimeout(resolve, LULL_MS);
    });

  /** `glides`: this is a mouse, and it is set to glide. */
  down(at: Point, glides: boolean): void {
    // The finger that was down already is only resting.
    this.cancel();
    const grid = this.grid();
    const tile = tileAt(grid, at);
    if (tile === null) return;
    const before = this.selection;
    this.#press = { tile, at, before, dragged: false, glides };
    this.#last = at;
    if (mayFollow(grid, before.path, tile)) this.selection = along([...before.path, tile]);
    this.#show();
  }

  move(to: Point): void {
    const [press, from] = [this.#press, this.#last];
    if (!press && !this.#gliding) return;
    if (press && !press.dragged && distance(press.at, to) < TAP_SLOP) return;
    this.#last = to;
    if (!from) return;

    let { path } = this.selection;
    // A drag from a tile that couldn't come next starts a new word there.
    if (press && !press.dragged && path.at(-1) !== press.tile) path = [press.tile];
    const swept = sweep(this.grid(), path, from, to);
    if (swept === path) return;
    if (press) press.dragged = true;
    this.drawing = true;
    this.miss = null;
    this.selection = along(swept);
    this.#show();
  }

  up(at: Point): void {
    if (!this.#press) return;
    this.move(at);
    const { tile, before, dragged, glides } = this.#press;
    const { path } = this.selection;
    this.#press = null;

    if (dragged || (this.#gliding && path.at(-1) === tile)) {
      // Going back to the first tile is how a player thinks better of a word.
      if (path.length > 1) this.finish();
      else this.set(NOTHING);
    } else if (glides && before.path.length === 0) {
      this.drawing = this.#gliding = true;
      this.#show();
    } else if (!this.#gliding) {
      this.pick(tile, before);
    }
  }

  /** The system took the pointer away. The tiles stay chosen, and nothing is submitted. */
  cancel(): void {
    if (this.#press) this.set(this.#press.dragged ? this.selection : this.#press.before);
  }

  /** The board has moved under the pointer, or a gliding mouse has left it. */
  lose(): void {
    this.#last = null;
    if (this.#press) this.set(this.selection);
  }

  #reset(selection: Selection): void {
    this.selection = selection;
    this.drawing = this.#gliding = false;
    this.#press = this.#last = this.miss = null;
  }

  #show(): void {
    this.trail.hidden = false;
    this.#onLull?.();
    this.shown.selection = this.selection;
    this.shown.drawing = this.drawing;
  }
}

// A player's moves in one game: those that the room has counted, and those still to be answered.
import type { Play, TimedPlay } from "../bindings/live";

export interface Move extends TimedPlay {
  game: number;
  number: number;
}

/** Fewer than a server takes in one burst. */
const MOST_IN_FLIGHT = 50;

export class Moves {
  #game = 0;
  #counted: TimedPlay[] = [];
  #next = 1;
  /** How many of `waiting` have been sent on this connection. */
  #sent = 0;

  /** `waiting` may have been kept from before a reload. */
  constructor(public waiting: Move[] = []) {}

  /** All that count, as far as the page knows. Their times never go back. */
  get all(): TimedPlay[] {
    let latest = 0;
    return [...this.#counted, ...this.waiting].map(({ at, play }) => ({
      at: (latest = Math.max(latest, at)),
      play,
    }));
  }

  /** Takes the room's word for what it has. Its clock, now at `elapsed`, stops while it is down. */
  resume(game: number, answered = 0, counted: TimedPlay[] = [], elapsed = 0): void {
    this.waiting = this.waiting
      .filter((move) => move.game === game && move.number > answered)
      .map(({ at, play }, index) => ({
        game,
        number: answered + index + 1,
        at: Math.min(at, elapsed),
        play,
      }));
    [this.#game, this.#counted, this.#sent] = [game, [...counted], 0];
    this.#next = answered + this.waiting.length + 1;
  }

  add(play: Play, at: number): void {
    this.waiting.push({ game: this.#game, number: this.#next++, at, play });
  }

  /** Those to send now. */
  due(): Move[] {
    const due = this.waiting.slice(this.#sent, MOST_IN_FLIGHT);
    this.#sent += due.length;
    return due;
  }

  /** A move was lost on the way, so all are due again. */
  rewind(): void {
    this.#sent = 0;
  }

  /** The move counts as made at `at`, or not at all. Gives it as it was made, the first time. */
  answer(game: number, number: number, at: number | null): Move | undefined {
    const move = this.waiting.find((one) => one.game === game && one.number === number);
    if (!move) return undefined;
    this.waiting = this.waiting.filter((other) => other !== move);
    this.#sent = Math.max(0, this.#sent - 1);
    if (at !== null) this.#counted.push({ at, play: move.play });
    return move;
  }
}

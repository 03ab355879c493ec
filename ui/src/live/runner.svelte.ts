// A player's own run in a race. Their core judges each move at once, and the room confirms it.
import { untrack } from "svelte";
import type { Play, TimedPlay } from "../bindings/live";
import type { Frame } from "../bindings/shared";
import { Session, type Control } from "../kit/session.svelte";
import type { Room } from "./room.svelte";

type AnyFrame = Frame<unknown, unknown>;

/** The core's request for one game. */
export type Judge<F> = (run: {
  opening: string;
  moves: TimedPlay[];
  elapsed: number;
  play: Play | null;
}) => Promise<F>;

/** Gives the run as it stands, or after `play`, which is then sent to the room. */
export type Runner<F> = (play?: Play) => Promise<F>;

export function runner<F>(room: Room, opening: string, judge: Judge<F>): Runner<F> {
  return async (play) => {
    const { moves } = room;
    const elapsed = Math.max(
      untrack(() => room.elapsedMs()),
      moves.at(-1)?.at ?? 0,
    );
    const frame = await judge({ opening, moves, elapsed, play: play ?? null });
    if (play) room.play(play, elapsed);
    return frame;
  };
}

export class Race<F extends AnyFrame> extends Session<F> {
  constructor(
    frame: F,
    report: (caught: unknown) => void,
    private room: Room,
    readonly run: Runner<F>,
  ) {
    super(frame, report);
  }

  /** Even once it has ended: the clock is set back when a server has been down. */
  override look = (): Promise<F | null> => this.move(() => this.run());

  /** Nothing pauses a race. */
  protected override request(name: Control): Promise<F> {
    return this.run(name === "quit" ? { kind: "quit" } : undefined);
  }

  /** Call while the play screen is being made. */
  override attach(): void {
    $effect(() => {
      void this.room.revision;
      untrack(this.look);
    });
    $effect(() => {
      if (!this.playing) return;
      const timer = setTimeout(this.look, (this.remainingMs() ?? 0) + 5);
      return () => clearTimeout(timer);
    });
  }
}

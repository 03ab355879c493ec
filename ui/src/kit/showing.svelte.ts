// What passes between the shell and the screen on show, whichever game's it is.
import type { Target } from "./links";

/** As much of a `Session` as the shell needs. */
interface InPlay {
  readonly playing: boolean;
  readonly paused: boolean;
  readonly ended: boolean;
  pause(): Promise<unknown>;
}

class Showing {
  heading = $state("");
  session = $state.raw<InPlay | null>(null);
  /** A room's game is under way. It has no `session` here, since nothing pauses it. */
  isLive = $state(false);
  /** Another tab has the games, so nothing here can be paused or asked. */
  isElsewhere = false;
  /** The link that leads to this screen, in a browser. */
  link = $state.raw<Target | null>(null);
  /** The link that a browser has just followed, until the player does something. */
  followed = $state.raw<Target | null>(null);

  get isPlaying(): boolean {
    return this.isLive || (this.session?.playing ?? false);
  }
}

export const showing = new Showing();

// What passes between the shell and the screen on show, whichever game's it is.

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
  /** The game that the player comes back to without asking to play on, as by a reload. */
  returningTo: string | null = null;
  /** Opens this screen in the installed app. Only a link's screen, in a browser, has one. */
  appLink = $state<string | null>(null);
}

export const showing = new Showing();

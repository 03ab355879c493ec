// How the browser build stands, for the screens that say so.

class Status {
  /** False once it is known that this browser can't store, so that the games are in memory. */
  keeps = $state(true);
  /** Another tab has the games. */
  isElsewhere = $state(false);
  /** Switches to the newer version that has been fetched. */
  update = $state<(() => void) | null>(null);
  /** The browser's own offer to install, or `"byHand"` where the player has to use its menu. */
  install = $state<(() => void) | "byHand" | null>(null);
}

export const status = new Status();

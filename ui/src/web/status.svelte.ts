// How the browser build stands, for the screens that say so.

/** A window with this query leaves the games to another, so that both can be in view. */
export const SECOND_WINDOW = "?screen";

class Status {
  /** False once it is known that this browser can't store, so that the games are in memory. */
  keeps = $state(location.search !== SECOND_WINDOW);
  /** Another tab has the games. */
  isElsewhere = $state(false);
  /** Switches to the newer version that has been fetched. */
  update = $state<(() => void) | null>(null);
  /** The browser's own offer to install, or `"byHand"` where the player has to use its menu. */
  install = $state<(() => void) | "byHand" | null>(null);
}

export const status = new Status();

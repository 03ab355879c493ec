/** The screens that a player has gone through. Going back from the first one calls `leave`. */
export class Stack<Screen> {
  #screens: [Screen, ...Screen[]];
  #leave: () => void;

  constructor(first: Screen, leave: () => void) {
    this.#screens = $state.raw([first]);
    this.#leave = leave;
  }

  get top(): Screen {
    return this.#screens.at(-1) ?? this.#screens[0];
  }

  push = (screen: Screen): void => {
    this.#screens = [...this.#screens, screen];
  };

  replace = (screen: Screen): void => {
    const [first, ...rest] = this.#screens;
    this.#screens = rest.length > 0 ? [first, ...rest.slice(0, -1), screen] : [screen];
  };

  /** Drops every screen for these. */
  reset = (...screens: [Screen, ...Screen[]]): void => {
    this.#screens = screens;
  };

  pop = (): void => {
    const [first, ...rest] = this.#screens;
    if (rest.length > 0) this.#screens = [first, ...rest.slice(0, -1)];
    else this.#leave();
  };
}

import { untrack } from "svelte";
import { turnTo } from "./bookmark";

/** The shell hears of a game's stack as it is made, and knows it by the `leave` that it gave. */
export const hosts = new WeakMap<() => void, (stack: Stack<object>, first: object) => void>();

/** The screens that a player has gone through. Going back from the first one calls `leave`. */
export class Stack<Screen extends object> {
  #screens: [Screen, ...Screen[]];
  #leave: () => void;

  constructor(first: Screen, leave: () => void) {
    this.#screens = $state.raw([first]);
    this.#leave = leave;
    turnTo(first);
    untrack(() => hosts.get(leave)?.(this as unknown as Stack<object>, first));
  }

  get all(): readonly Screen[] {
    return this.#screens;
  }

  get top(): Screen {
    return this.#screens.at(-1) ?? this.#screens[0];
  }

  push = (screen: Screen): void => this.reset(...this.#screens, screen);

  replace = (screen: Screen): void => {
    const [first, ...rest] = this.#screens;
    if (rest.length > 0) this.reset(first, ...rest.slice(0, -1), screen);
    else this.reset(screen);
  };

  /** Drops every screen for these. */
  reset = (...screens: [Screen, ...Screen[]]): void => {
    this.#screens = screens;
    turnTo(this.top);
  };

  pop = (): void => {
    const [first, ...rest] = this.#screens;
    if (rest.length > 0) this.reset(first, ...rest.slice(0, -1));
    else this.#leave();
  };
}

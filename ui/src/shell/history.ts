// Keeps one entry of the browser's history for each screen on the way to the one on show.
//
// The screens lead and the history follows. Back may only close a dialog or pause a game, and the
// entry that it left is then returned to. It is not pushed again, since Chrome's Back button skips
// every entry of a page that pushes one in answer to Back.
import { tick } from "svelte";
import type { Trail } from "./places";

/** An entry's state. */
interface Entry {
  index: number;
  trail: Trail;
  build: string;
}

export interface Traveller {
  /** What each entry should hold, from the first. */
  wanted(): Trail[];
  back(): void;
  /** Forward, or further back than one entry. */
  jump(trail: Trail): void;
  /** A link was followed, or the address edited, while the page was open. */
  arrive(fragment: string): void;
}

/** A file's name has a hash of its contents. */
const BUILD = import.meta.url;

const key = (value: unknown): string => JSON.stringify(value);

function isEntry(state: unknown): state is Entry {
  return typeof state === "object" && state !== null && "trail" in state;
}

/** Another build's screens may have another shape, so only their paths are believed. */
function trailOf({ trail, build }: Entry): Trail {
  return build === BUILD ? trail : trail.map(({ path, game }) => ({ path, game }));
}

function fragmentOf(entry: Entry | undefined): string {
  const path = entry?.trail.at(-1)?.path;
  return path ? `#${path}` : "";
}

export class History {
  /** The way to the screen that was on show before a reload. */
  readonly kept: Trail | null = null;
  #entries: Entry[] = [];
  #index = 0;
  /** The entry that the browser was asked for, until it gets there. */
  #awaited: number | null = null;

  constructor(private traveller: Traveller) {
    const state: unknown = history.state;
    if (isEntry(state)) {
      this.kept = trailOf(state);
      this.#index = state.index;
      for (let index = 0; index <= state.index; index++) {
        this.#entries.push({ ...state, index, trail: state.trail.slice(0, index + 1) });
      }
    }
    addEventListener("popstate", ({ state }) => {
      if (isEntry(state)) this.#moved(state);
      else this.#arrived();
      void tick().then(this.follow);
    });
    // Another site takes the place of the entries ahead.
    addEventListener("pagehide", () => this.#entries.splice(this.#index + 1));
  }

  /** Takes the history towards what is wanted, and goes on once the browser has moved. */
  follow = (): void => {
    const wanted = this.traveller.wanted();
    if (this.#awaited !== null) return;
    for (const [index, trail] of wanted.entries()) {
      const entry = { index, trail, build: BUILD };
      if (key(entry) === key(this.#entries[index])) continue;
      if (index < this.#index || index > this.#index + 1) {
        return this.#go(index < this.#index ? index : index - 1);
      }
      this.#write(entry, index > this.#index ? "pushState" : "replaceState");
    }
    if (this.#index !== wanted.length - 1) this.#go(wanted.length - 1);
  };

  #go(index: number): void {
    this.#awaited = index;
    history.go(index - this.#index);
  }

  #write(entry: Entry, how: "pushState" | "replaceState"): void {
    history[how](entry, "", location.pathname + location.search + fragmentOf(entry));
    this.#index = entry.index;
    this.#entries[entry.index] = entry;
    if (how === "pushState") this.#entries.splice(entry.index + 1);
  }

  #moved(entry: Entry): void {
    const [from, awaited] = [this.#index, this.#awaited];
    [this.#index, this.#awaited] = [entry.index, null];
    this.#entries[entry.index] = entry;
    if (entry.index === awaited) return;
    if (entry.index === from - 1) this.traveller.back();
    else if (key(entry.trail) !== key(this.traveller.wanted().at(-1))) {
      this.traveller.jump(trailOf(entry));
    }
  }

  /** The browser has made an entry, which stands for the screen on show until that changes. */
  #arrived(): void {
    const fragment = location.hash;
    // The same address again replaces its entry.
    const isNew = fragment !== fragmentOf(this.#entries[this.#index]);
    const index = this.#index + Number(isNew);
    this.#awaited = null;
    this.#entries.splice(index);
    const trail = this.traveller.wanted().at(-1) ?? [];
    this.#write({ index, trail, build: BUILD }, "replaceState");
    if (isNew) this.traveller.arrive(fragment);
  }
}

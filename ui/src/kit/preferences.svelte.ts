import type { Preferences } from "../bindings/shell";
import { shell } from "./command";
import { report } from "./messages.svelte";

/** One section of the preferences. A change shows at once, and is put back if it can't be saved. */
export class Section<S extends object> {
  #value = $state.raw<S | null>(null);
  #saved: S | null = null;
  #unsent: Partial<S> | null = null;
  #queue: Promise<void> = Promise.resolve();

  /** The settings, for a control to bind: assigning one sets it. */
  readonly bound = new Proxy({} as S, {
    get: (_, name) => this.value[name as keyof S],
    set: (_, name, value: unknown) => (void this.set({ [name]: value } as Partial<S>), true),
  });

  constructor(
    private read: () => Promise<S>,
    private write: (changes: Partial<S>) => Promise<S>,
  ) {}

  get loaded(): boolean {
    return this.#value !== null;
  }

  get value(): S {
    if (!this.#value) throw new Error("preferences were read before they were loaded");
    return this.#value;
  }

  async load(): Promise<void> {
    await this.#queue;
    this.#value = this.#saved = await this.read();
  }

  /** Resolves once the change is saved. Changes made meanwhile, as by a slider, go as one. */
  set(changes: Partial<S>): Promise<void> {
    this.#value = { ...this.value, ...changes };
    this.#unsent = { ...this.#unsent, ...changes };
    return (this.#queue = this.#queue.then(() => this.#send()));
  }

  /** Resolves once every change so far is saved. */
  settled(): Promise<void> {
    return this.#queue;
  }

  async #send(): Promise<void> {
    const changes = this.#unsent;
    this.#unsent = null;
    if (!changes) return;
    try {
      this.#saved = await this.write(changes);
    } catch (caught) {
      report(caught);
    }
    this.#value = Object.assign({}, this.#saved, this.#unsent);
  }
}

export const preferences = new Section<Preferences>(
  () => shell("preferences"),
  (changes) => shell("set_preferences", { changes }),
);

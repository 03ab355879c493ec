import type { Setup } from "../bindings/ice";
import { errorOf } from "../kit/command";
import type { Entrance } from "../kit/game";
import { ask, confirm } from "../kit/messages.svelte";
import { Stack } from "../kit/stack.svelte";
import { text } from "../text/ice";
import { ice, report, settings } from "./api";

type Page = "menu" | "setUp" | "rules" | "settings" | "results";

type Place =
  { name: Page } | { name: "play"; id: string; tutorial: boolean } | { name: "replay"; id: string };

function entering(entrance: Entrance): Place {
  if (entrance.to === "saved") return { name: "play", id: entrance.id, tutorial: false };
  if (entrance.to === "menu") return { name: "menu" };
  return { name: entrance.name === "results" ? "results" : "settings" };
}

/** The ways between Ice Field's screens. */
export class Routes {
  readonly #places: Stack<Place>;
  #starting = false;

  constructor(entrance: Entrance, leave: () => void) {
    this.#places = new Stack(entering(entrance), leave);
  }

  get place(): Place {
    return this.#places.top;
  }

  back = (): void => this.#places.pop();
  menu = (): void => this.#places.reset({ name: "menu" });
  open = (name: Page): void => this.#places.push({ name });
  replay = (id: string): void => this.#places.push({ name: "replay", id });

  resume = (id: string, tutorial = false): void => {
    this.#places.reset({ name: "menu" }, { name: "play", id, tutorial });
  };

  /** Starts a game, by default with the last set-up. A first game offers the tutorial. */
  start = (setup: Setup = settings.value.setup): Promise<void> =>
    this.#once(async () => {
      if (!settings.value.introduced) {
        const answer = await ask(text.menu.firstTime);
        if (answer === null) return;
        if (answer === "tutorial") return this.#teach();
      }
      await settings.set({ setup, introduced: true });
      try {
        this.resume((await ice("ice_start", { setup, replace: false })).id);
      } catch (caught) {
        if (errorOf(caught).code !== "savedGame") throw caught;
        if (!(await confirm(text.menu.replacing))) return;
        this.resume((await ice("ice_start", { setup, replace: true })).id);
      }
    });

  teach = (): Promise<void> => this.#once(() => this.#teach());

  async #teach(): Promise<void> {
    await settings.set({ introduced: true });
    this.resume((await ice("ice_tutorial")).id, true);
  }

  /** A double tap starts one game. */
  async #once(work: () => Promise<void>): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    await work().catch(report);
    this.#starting = false;
  }
}

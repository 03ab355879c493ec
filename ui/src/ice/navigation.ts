import type { Setup, View } from "../bindings/ice";
import type { EntryPoint } from "../kit/game";
import { ask } from "../kit/messages.svelte";
import { GameStack, savedGame, startAsking } from "../kit/navigation";
import { control } from "../kit/session.svelte";
import { text } from "../text/ice";
import { call, report, settings, type GameFrame } from "./api";

type ScreenName = "menu" | "setUp" | "rules" | "settings" | "results";

type Screen =
  | { kind: ScreenName }
  | { kind: "play"; id: string; tutorial: boolean }
  | { kind: "replay"; id: string };

function firstScreen(entryPoint: EntryPoint): Screen {
  if (entryPoint.kind === "saved") return { kind: "play", id: entryPoint.id, tutorial: false };
  if (entryPoint.kind !== "screen") return { kind: "menu" };
  return { kind: entryPoint.name === "results" ? "results" : "settings" };
}

/** The game that a new one would replace, if there is one that opens. */
async function savedView(): Promise<View | null> {
  const saved = await savedGame("ice");
  const frame = saved && (await control<GameFrame>("look", saved.id).catch(() => null));
  return frame?.view ?? null;
}

/** The ways between Ice Field's screens. */
export class Navigation extends GameStack<Screen> {
  constructor(entryPoint: EntryPoint, leave: () => void) {
    super(firstScreen(entryPoint), leave, report);
  }

  menu = (): void => this.reset({ kind: "menu" });
  open = (name: ScreenName): void => this.push({ kind: name });
  replay = (id: string): void => this.push({ kind: "replay", id });

  resume = (id: string, tutorial = false): void => {
    this.reset({ kind: "menu" }, { kind: "play", id, tutorial });
  };

  /** Starts a game, by default with the last set-up. A first game offers the tutorial. */
  start = (setup: Setup = settings.value.setup): Promise<void> =>
    this.alone(async () => {
      if (!settings.value.introduced) {
        const answer = await ask(text.menu.firstTime);
        if (answer === null) return;
        if (answer === "tutorial") return this.#teach(setup);
      }
      await settings.set({ setup, introduced: true });
      const send = (replace: boolean): Promise<GameFrame> => call("ice_start", { setup, replace });
      const frame = await startAsking(send, text.menu.replacing(await savedView()));
      if (frame) this.resume(frame.id);
    });

  teach = (): Promise<void> => this.alone(() => this.#teach());

  /** `setup` is kept for the real game that follows. */
  async #teach(setup = settings.value.setup): Promise<void> {
    await settings.set({ setup, introduced: true });
    this.resume((await call("ice_tutorial")).id, true);
  }
}

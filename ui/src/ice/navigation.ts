import type { Setup } from "../bindings/ice";
import type { EntryPoint } from "../kit/game";
import { ask, type confirm } from "../kit/messages.svelte";
import { GameStack, savedGame, startAsking } from "../kit/navigation";
import { control } from "../kit/session.svelte";
import { t } from "../text";
import { call, report, settings, type GameFrame } from "./api";
import { questionOf } from "./telling/games";

type ScreenName = "menu" | "setUp" | "rules" | "settings" | "results" | "expeditions";
type Question = Parameters<typeof confirm>[0];

type Screen =
  | { kind: ScreenName }
  | { kind: "play"; id: string; tutorial: boolean }
  | { kind: "replay"; id: string }
  | { kind: "expeditions"; number: number }
  | { kind: "goldLine"; number: number }
  | { kind: "code"; code: string }
  | { kind: "daily"; day?: string };

/** The places where the core saves a game, the daily field's aside. */
export const MODES = { freePlay: "expedition", setField: "setField" };

function firstScreen(entryPoint: EntryPoint): Screen {
  switch (entryPoint.kind) {
    case "saved":
      return { kind: "play", id: entryPoint.id, tutorial: false };
    case "screen":
      return { kind: entryPoint.name === "results" ? "results" : "settings" };
    case "code":
      return { kind: "code", code: entryPoint.code };
    case "daily":
      return { kind: "daily", day: entryPoint.day };
    case "menu":
      return { kind: "menu" };
  }
}

/** The game that a new one would replace, if there is one that opens. */
export async function savedView(mode: keyof typeof MODES): Promise<GameFrame | null> {
  const saved = await savedGame("ice", MODES[mode]);
  return saved ? control<GameFrame>("look", saved.id).catch(() => null) : null;
}

async function replacing(mode: keyof typeof MODES): Promise<Question> {
  return questionOf("replace", (await savedView(mode))?.view);
}

/** The ways between Ice Field's screens. */
export class Navigation extends GameStack<Screen> {
  /** Whether the tutorial came between the player and a field that they had chosen. */
  #interrupted = false;

  constructor(entryPoint: EntryPoint, leave: () => void) {
    super(firstScreen(entryPoint), leave, report);
  }

  menu = (): void => this.reset({ kind: "menu" });
  open = (name: ScreenName): void => this.push({ kind: name });
  replay = (id: string): void => this.push({ kind: "replay", id });
  showGoldLine = (number: number): void => this.push({ kind: "goldLine", number });

  /** The Expeditions, with this one's briefing open if there is one. */
  brief = (number: number): void => this.reset({ kind: "menu" }, { kind: "expeditions", number });

  resume = (id: string, tutorial = false): void => {
    this.reset({ kind: "menu" }, { kind: "play", id, tutorial });
  };

  /** As `resume`, but leaving the game leads back to where it was chosen. */
  play = (id: string, tutorial = false): void => {
    (this.top.kind === "play" ? this.replace : this.push)({ kind: "play", id, tutorial });
  };

  /** Starts free play, by default with the last set-up. */
  start = (setup: Setup = settings.value.setup): Promise<void> =>
    this.alone(async () => {
      const first = await this.#introduce();
      if (first === null) return;
      await settings.set({ setup });
      if (first === "tutorial") return this.#teach();
      const send = (replace: boolean): Promise<GameFrame> => call("ice_start", { setup, replace });
      const frame = await startAsking(send, await replacing("freePlay"));
      if (frame) this.resume(frame.id);
    });

  startExpedition = (number: number): Promise<void> =>
    this.#startGiven(
      (replace) => call("ice_start_expedition", { number, replace }),
      () => replacing("setField"),
    );

  startCode = (code: string, { occasion }: Setup): Promise<void> =>
    this.#startGiven(
      (replace) => call("ice_start_code", { code, replace }),
      () => replacing(occasion ? "setField" : "freePlay"),
    );

  startDaily = (day: string | null, question = questionOf("replace")): Promise<void> =>
    this.#startGiven(
      (replace) => call("ice_start_daily", { day, replace }),
      () => Promise.resolve(question),
    );

  teach = (): Promise<void> => this.alone(() => this.#teach());

  afterTutorial = (): void => (this.#interrupted ? this.pop() : void this.start());

  #startGiven(
    send: (replace: boolean) => Promise<GameFrame>,
    question: () => Promise<Question>,
  ): Promise<void> {
    return this.alone(async () => {
      const first = await this.#introduce();
      if (first === "tutorial") await this.#teach(true);
      if (first !== "play") return;
      const frame = await startAsking(send, await question());
      if (frame) this.play(frame.id);
    });
  }

  /** A first game offers the tutorial. `null` if the player backs out. */
  async #introduce(): Promise<string | null> {
    if (settings.value.introduced) return "play";
    const answer = await ask({
      title: t("ice-first-title"),
      body: t("ice-first-body"),
      answers: [
        { value: "play", label: t("ice-first-decline") },
        { value: "tutorial", label: t("ice-tutorial"), kind: "primary" },
      ],
    });
    if (answer !== null) await settings.set({ introduced: true });
    return answer;
  }

  async #teach(interrupting = false): Promise<void> {
    await settings.set({ introduced: true });
    this.#interrupted = interrupting;
    (interrupting ? this.play : this.resume)((await call("ice_tutorial")).id, true);
  }
}

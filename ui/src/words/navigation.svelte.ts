import type { Detail, Filter, Start } from "../bindings/words";
import type { EntryPoint } from "../kit/game";
import { confirm } from "../kit/messages.svelte";
import { GameStack, startAsking } from "../kit/navigation";
import { control } from "../kit/session.svelte";
import { text } from "../text/words";
import { call, errorOf, report, settings, type GameFrame } from "./api";

export type ScreenName =
  | "menu"
  | "settings"
  | "guide"
  | "records"
  | "statistics"
  | "progress"
  | "daily"
  | "practice"
  | "challenge"
  | "solve";

export type Screen =
  | { kind: ScreenName; code?: string }
  | { kind: "play"; frame: GameFrame }
  | { kind: "result"; id: string; detail: Detail; fresh: boolean };

export async function resultOf(id: string, fresh: boolean): Promise<Screen> {
  return { kind: "result", id, detail: await call("words_detail", { id }), fresh };
}

function firstScreen(entryPoint: EntryPoint): Screen {
  if (entryPoint.kind === "code") return { kind: "challenge", code: entryPoint.code };
  if (entryPoint.kind === "daily") return { kind: "daily" };
  return { kind: entryPoint.kind === "screen" ? (entryPoint.name as ScreenName) : "menu" };
}

/** The way between the screens of Words, and into its games. */
export class Navigation extends GameStack<Screen> {
  /** Records and Progress share it, and keep it while a game is looked at. */
  filter = $state<Filter>({ ruleSet: null, size: null, minutes: null });

  /** `english` is the default weights, which the name of a game's settings leaves out. */
  private constructor(
    first: Screen,
    leave: () => void,
    readonly english: number[],
  ) {
    super(first, leave, report);
  }

  static async enter(entryPoint: EntryPoint, leave: () => void): Promise<Navigation> {
    const [english] = await Promise.all([call("words_english_weights"), settings.load()]);
    const navigation = new Navigation(firstScreen(entryPoint), leave, english);
    if (entryPoint.kind === "saved") await navigation.continue(entryPoint.id);
    return navigation;
  }

  open = (name: ScreenName): void => this.push({ kind: name });

  /** `replacing` is asked if that would end a saved game. */
  start = (start: Start, replacing = text.menu.replacing): Promise<void> =>
    this.alone(async () => {
      await settings.settled();
      const send = (replace: boolean): Promise<GameFrame> =>
        call("words_start", { start, replace });
      const frame = await startAsking(send, replacing);
      if (frame) this.#play(frame);
    });

  continue = (id: string): Promise<void> =>
    this.alone(async () => this.#play(await control("look", id)));

  showRecord = (id: string): Promise<void> =>
    this.alone(async () => {
      try {
        this.push(await resultOf(id, false));
      } catch (caught) {
        if (errorOf(caught).kind !== "unreadable") throw caught;
        await this.#offerToDelete(id);
      }
    });

  /** Takes the place of the play screen when its game has ended. */
  showResult = async (id: string): Promise<void> => {
    const from = this.top;
    try {
      const result = await resultOf(id, true);
      if (this.top === from) this.replace(result);
    } catch (caught) {
      // A game quit before any move is dropped, and has no result.
      if (errorOf(caught).kind !== "noSuchGame") report(caught);
      if (this.top === from) this.pop();
    }
  };

  /** A game that can't be opened has no screen to be deleted from. */
  async #offerToDelete(id: string): Promise<void> {
    const { damagedTitle: title, damagedBody: body, delete: action } = text.result;
    if (!(await confirm({ title, body, action }))) return;
    await call("words_delete", { id });
    // A copy of the screen loads afresh.
    this.replace({ ...this.top });
  }

  #play(frame: GameFrame): void {
    const done = this.top.kind === "result" || this.top.kind === "challenge";
    (done ? this.replace : this.push)({ kind: "play", frame });
  }
}

export interface ScreenProps {
  navigation: Navigation;
}

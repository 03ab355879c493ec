import type { Detail, Filter, Start } from "../bindings/words";
import type { Entrance } from "../kit/game";
import { GameStack, startAsking } from "../kit/navigation";
import { text } from "../text/words";
import { call, errorIn, fail, settings, type GameFrame } from "./api";

export type Plain =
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
  | { name: Plain }
  | { name: "play"; frame: GameFrame }
  | { name: "result"; detail: Detail; fresh: boolean };

/** The way between the screens of Words, and into its games. */
export class Navigation extends GameStack<Screen> {
  /** Records and Progress share it, and keep it while a game is looked at. */
  filter = $state<Filter>({ ruleSet: null, size: null, minutes: null });

  static async enter(entrance: Entrance, leave: () => void): Promise<Navigation> {
    await settings.load();
    const name = entrance.to === "screen" ? (entrance.name as Plain) : "menu";
    const navigation = new Navigation({ name }, leave, fail);
    if (entrance.to === "saved") await navigation.continue(entrance.id);
    return navigation;
  }

  open = (name: Plain): void => this.push({ name });

  start = (start: Start): Promise<void> =>
    this.alone(async () => {
      await settings.settled();
      const send = (replace: boolean): Promise<GameFrame> =>
        call("words_start", { start, replace });
      const frame = await startAsking(send, text.menu.replacing);
      if (frame) this.#play(frame);
    });

  continue = (id: string): Promise<void> =>
    this.alone(async () => this.#play(await call("words_look", { id })));

  showRecord = (id: string): Promise<void> =>
    this.alone(async () => {
      this.push({ name: "result", detail: await call("words_detail", { id }), fresh: false });
    });

  /** Takes the place of the play screen when its game has ended. */
  showResult = async (id: string): Promise<void> => {
    const from = this.top;
    try {
      const detail = await call("words_detail", { id });
      if (this.top === from) this.replace({ name: "result", detail, fresh: true });
    } catch (caught) {
      // A game quit before any move is dropped, and has no result.
      if (errorIn(caught).code !== "noSuchGame") fail(caught);
      if (this.top === from) this.pop();
    }
  };

  #play(frame: GameFrame): void {
    const done = this.top.name === "result" || this.top.name === "challenge";
    (done ? this.replace : this.push)({ name: "play", frame });
  }
}

export interface ScreenProps {
  navigation: Navigation;
}

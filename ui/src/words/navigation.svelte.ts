import type { Detail, Filter, Start } from "../bindings/words";
import { dailies } from "../daily/api";
import type { EntryPoint } from "../kit/game";
import { confirm } from "../kit/messages.svelte";
import { GameStack, startAsking } from "../kit/navigation";
import { control } from "../kit/session.svelte";
import { t } from "../text";
import { call, errorOf, report, settings, type GameFrame } from "./api";
import { isTimed } from "./choice";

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

export type WordsDaily = "hunt" | "words";

export type Screen =
  | { kind: ScreenName; code?: string; daily?: WordsDaily; day?: string }
  | { kind: "play"; frame: GameFrame }
  | { kind: "result"; id: string; detail: Detail; fresh: boolean };

export async function resultOf(id: string, fresh: boolean): Promise<Screen> {
  return { kind: "result", id, detail: await call("words_detail", { id }), fresh };
}

function firstScreen(entryPoint: EntryPoint): Screen {
  switch (entryPoint.kind) {
    case "screen":
      return { kind: entryPoint.name as ScreenName };
    case "code":
      return { kind: "challenge", code: entryPoint.code };
    case "daily":
      return { ...entryPoint, daily: entryPoint.daily === "hunt" ? "hunt" : "words" };
    default:
      return { kind: "menu" };
  }
}

/** A Hunt has no clock, so it needn't wait behind the pause screen. */
async function reopened(id: string): Promise<GameFrame> {
  const frame = await control<GameFrame>("look", id);
  return frame.view.hunt && frame.status.kind === "paused" ? control("resume", id) : frame;
}

/** The game that a code deals, unless that would start a clock or end a game. */
async function untimedChallenge(text: string): Promise<GameFrame | null> {
  const { choice, admission } = await call("words_invitation", { text });
  if (admission.kind !== "new" || isTimed(choice)) return null;
  return call("words_start", { start: { kind: "challenge", text }, replace: false });
}

/** Today's Hunt, if that is the one of `day`, and it is there to be played. */
async function todaysHunt(day?: string): Promise<GameFrame | null> {
  const { today, tries } = await dailies();
  const { state } = tries.hunt;
  if (day !== undefined && day !== today) return null;
  if (state.kind === "inProgress") return reopened(state.id);
  if (state.kind !== "unplayed") return null;
  return call("words_start", { start: { kind: "daily", hunt: true, day: null }, replace: false });
}

/** The game that `screen` is only a door to. If there is a hitch, the screen says what it is. */
async function behind(screen: Screen): Promise<Screen> {
  let frame: Promise<GameFrame | null> | null = null;
  if (screen.kind === "challenge" && screen.code) frame = untimedChallenge(screen.code);
  if (screen.kind === "daily" && screen.daily === "hunt") frame = todaysHunt(screen.day);
  const started = await frame?.catch(() => null);
  return started ? { kind: "play", frame: started } : screen;
}

/** The way between the screens of Words, and into its games. */
export class Navigation extends GameStack<Screen> {
  /** Records and Progress share it, and keep it while a game is looked at. */
  filter = $state<Filter>({ ruleSet: null, size: null, minutes: null });

  /** `english` is the weights that follow English, which a game's settings are named by. */
  private constructor(
    first: Screen,
    leave: () => void,
    readonly english: number[],
  ) {
    super(first, leave, report);
  }

  static async enter(entryPoint: EntryPoint, leave: () => void): Promise<Navigation> {
    const [english] = await Promise.all([call("words_english_weights"), settings.load()]);
    const navigation = new Navigation(await behind(firstScreen(entryPoint)), leave, english);
    if (entryPoint.kind === "saved") await navigation.continue(entryPoint.id);
    return navigation;
  }

  open = (name: ScreenName): void => this.push({ kind: name });

  openDaily = (daily: WordsDaily): Promise<void> =>
    this.alone(async () => this.push(await behind({ kind: "daily", daily })));

  /** `replacing` is asked if that would end a saved game. */
  start = (
    start: Start,
    replacing = {
      title: t("words-menu-replacing-title"),
      body: t("words-menu-replacing-body"),
      action: t("words-menu-replacing-action"),
    },
  ): Promise<void> =>
    this.alone(async () => {
      await settings.settled();
      const send = (replace: boolean): Promise<GameFrame> =>
        call("words_start", { start, replace });
      const frame = await startAsking(send, replacing);
      if (frame) this.#play(frame);
    });

  continue = (id: string): Promise<void> => this.alone(async () => this.#play(await reopened(id)));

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
    const sure = await confirm({
      title: t("words-result-damaged-title"),
      body: t("words-result-damaged-body"),
      action: t("words-result-delete"),
    });
    if (!sure) return;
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

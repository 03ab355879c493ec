import type { ListReport } from "../bindings/lists";
import type { Detail, Filter, Invitation, Start, Vocabulary } from "../bindings/words";
import type { EntryPoint } from "../kit/game";
import { confirm } from "../kit/messages.svelte";
import { GameStack, startAsking } from "../kit/navigation";
import { withPack } from "../packs/get";
import { t } from "../text";
import { call, errorOf, report, settings, type GameFrame } from "./api";
import { begin, challenged, invitationTo, reopened, todaysHunt } from "./doors";
import { vocabularies } from "./vocabularies.svelte";

export type ScreenName =
  | "menu"
  | "settings"
  | "language"
  | "guide"
  | "records"
  | "statistics"
  | "progress"
  | "daily"
  | "practice"
  | "challenge"
  | "solve"
  | "lists"
  | "newList"
  | "race";

export type WordsDaily = "hunt" | "words";

/** One of the player's own lists. Each `round` has other boards, and a new list has a `report`. */
export interface ListScreen {
  kind: "list";
  id: string;
  round: number;
  report?: ListReport;
}

export type Screen =
  | ListScreen
  | { kind: ScreenName; code?: string; daily?: WordsDaily; day?: string; language?: string }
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
    case "daily": {
      const { day, language = day && vocabularies.dailyLanguage } = entryPoint;
      return { ...entryPoint, daily: entryPoint.daily === "hunt" ? "hunt" : "words", language };
    }
    default:
      return { kind: "menu" };
  }
}

/** The game that `screen` is only a door to. If there is a hitch, the screen says what it is. */
async function behind(screen: Screen, invitation?: Promise<Invitation>): Promise<Screen> {
  let frame: Promise<GameFrame | null> | null = null;
  if (screen.kind === "challenge" && screen.code && invitation) {
    frame = challenged(screen.code, invitation);
  } else if (screen.kind === "daily" && screen.daily === "hunt") {
    frame = todaysHunt(screen.day, screen.language);
  }
  const started = await frame?.catch(() => null);
  return started ? { kind: "play", frame: started } : screen;
}

interface Starting {
  /** Asked if starting would end a saved game. */
  replacing?: Parameters<typeof confirm>[0];
  /** By default, the player's own. */
  vocabulary?: Vocabulary;
}

/** The way between the screens of Words, and into its games. */
export class Navigation extends GameStack<Screen> {
  /** Records and Progress share it, and keep it while a game is looked at. */
  filter = $state<Filter>({ ruleSet: null, size: null, minutes: null });
  /** Whose records the player has asked to see, in place of those that they play with. */
  looksAt = $state<Vocabulary | null>(null);
  #linked?: { text: string; invitation: Promise<Invitation> };

  /** `english` is the weights that follow English, which a game's settings are named by. */
  private constructor(
    first: Screen,
    leave: () => void,
    readonly english: number[],
  ) {
    super(first, leave, report);
  }

  static async enter(entryPoint: EntryPoint, leave: () => void): Promise<Navigation> {
    const text = entryPoint.kind === "code" ? entryPoint.code : "";
    const asked = [call("words_english_weights"), settings.load(), vocabularies.load()] as const;
    const linked = text ? { text, invitation: invitationTo(text) } : undefined;
    // Its screen says what is wrong with it.
    linked?.invitation.catch(() => {});
    const [english] = await Promise.all(asked);
    const first = await behind(firstScreen(entryPoint), linked?.invitation);
    const navigation = new Navigation(first, leave, english);
    if (first.kind === "challenge") navigation.#linked = linked;
    if (entryPoint.kind === "saved") await navigation.continue(entryPoint.id);
    return navigation;
  }

  open = (name: ScreenName): void => this.push({ kind: name });

  openDaily = (daily: WordsDaily): Promise<void> =>
    this.alone(async () => this.push(await behind({ kind: "daily", daily })));

  /** Those whose records are on show. */
  get shown(): Vocabulary {
    return this.looksAt ?? vocabularies.current;
  }

  /** What a code holds. That of the link that led here has been asked for already. */
  invitationIn(text: string): Promise<Invitation> {
    const known = this.#linked?.text === text ? this.#linked.invitation : undefined;
    this.#linked = undefined;
    return known ?? invitationTo(text);
  }

  start = (start: Start, { replacing, vocabulary }: Starting = {}): Promise<void> =>
    this.alone(async () => {
      const question = replacing ?? {
        title: t("words-menu-replacing-title"),
        body: t("words-menu-replacing-body"),
        action: t("words-menu-replacing-action"),
      };
      const frame = await startAsking((replace) => begin(start, replace, vocabulary), question);
      if (frame) this.#play(frame);
    });

  /** Offers the words that a result lacks, and then shows it whole. */
  fetchWordsOf = ({ setup: { lexicon }, summary }: Detail): Promise<void> =>
    this.alone(async () => {
      const from = this.top;
      if (lexicon) await withPack(() => call("words_open", { lexicon }));
      const result = await resultOf(summary.id, false);
      if (this.top === from) this.replace(result);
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

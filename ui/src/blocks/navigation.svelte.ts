import type { BlocksBestLine, BlocksSetup, BlocksView, Start } from "../bindings/blocks";
import type { EntryPoint } from "../kit/game";
import { GameStack, savedGame, startAsking, type Question } from "../kit/navigation";
import { loadPlayer } from "../kit/player.svelte";
import { control } from "../kit/session.svelte";
import { t } from "../text";
import { call, describe, report, settings, type GameFrame } from "./api";
import { startPainting } from "./board/renderer";

export type ScreenName = "menu" | "adventure" | "daily" | "puzzle" | "settings" | "instructions";

/** A game to pick out in its list of scores. */
export interface OwnScore {
  id: string;
  rank: number;
}

/** A code that opened nothing, and why. */
export interface Refusal {
  code: string;
  reason: string;
}

export type Screen =
  | { kind: ScreenName; refused?: Refusal; day?: string }
  | { kind: "scores"; setup?: BlocksSetup; own?: OwnScore }
  | { kind: "play"; frame: GameFrame }
  | { kind: "bestLine"; line: BlocksBestLine; played: BlocksView };

function replacement(mode: string): Question {
  const what = mode === "puzzle" ? "puzzle" : mode === "adventure" ? "level" : "game";
  return {
    title: t("blocks-replace-title", { what }),
    body: t("blocks-replace-body", { what }),
    action: t("blocks-replace"),
  };
}

/** The way between the screens of Destructo-Block, and into its games. */
export class Navigation extends GameStack<Screen> {
  /** Whether the tutorial stands between New Game and the first level. */
  newcomer = $state(false);

  static async enter(entryPoint: EntryPoint, leave: () => void): Promise<Navigation> {
    await Promise.all([settings.load(), loadPlayer(), startPainting()]);
    const name = entryPoint.kind === "screen" ? (entryPoint.name as ScreenName | "scores") : "menu";
    const first: Screen =
      entryPoint.kind === "daily" ? { kind: "daily", day: entryPoint.day } : { kind: name };
    const navigation = new Navigation(first, leave, report);
    if (entryPoint.kind === "saved") await navigation.load(entryPoint.id);
    if (entryPoint.kind === "code") await navigation.#follow(entryPoint.code);
    return navigation;
  }

  open = (name: ScreenName | "scores"): void => this.push({ kind: name });

  toMenu = (): void => this.reset({ kind: "menu" });

  toMap = (): void => this.reset({ kind: "menu" }, { kind: "adventure" });

  /** `replacing` is what to ask if a saved game would be lost. */
  start = (start: Start, replacing?: Question): Promise<void> =>
    this.alone(() => this.begin(start, replacing));

  /** Goes on with a level of Adventure if it is the saved one, or else starts it. */
  playLevel = (level: number): Promise<void> =>
    this.alone(async () => {
      const saved = await savedGame("blocks", "adventure");
      if (saved?.progress.stage === level) this.#play(await control("resume", saved.id));
      else await this.begin({ kind: "fresh", setup: { mode: "adventure", level } });
    });

  /** Like `start`, but leaves a failure to the caller. */
  async begin(start: Start, replacing?: Question): Promise<void> {
    await settings.settled();
    const send = (replace: boolean): Promise<GameFrame> => call("blocks_start", { start, replace });
    const frame = await startAsking(send, replacing ?? replacement);
    if (frame) this.#play(frame);
  }

  /** No clock runs, so a loaded game needn't wait behind Pause. */
  load = (id: string): Promise<void> =>
    this.alone(async () => this.#play(await control("resume", id)));

  startTutorial = (newcomer: boolean): Promise<void> => {
    this.newcomer = newcomer;
    return this.start({ kind: "fresh", setup: { mode: "tutorial" } });
  };

  leaveTutorial = async (): Promise<void> => {
    if (this.busy) return;
    if (this.newcomer) await this.start({ kind: "fresh", setup: { mode: "levels" } });
    const { top } = this;
    if (top.kind === "play" && top.frame.view.setup.mode === "tutorial") this.pop();
  };

  showScores = (frame: GameFrame, rank: number): void =>
    this.#over(frame, { kind: "scores", setup: frame.view.setup, own: { id: frame.id, rank } });

  /** Does nothing if the game, as `current` gives it, moves on during the search. */
  showBestLine = (current: () => GameFrame): Promise<void> =>
    this.alone(async () => {
      const [from, frame] = [this.top, current()];
      const line = await call("blocks_best_line", { id: frame.id });
      if (this.top !== from || current().number !== frame.number) return;
      this.#over(frame, { kind: "bestLine", line, played: frame.view });
    });

  /** Starts a link's puzzle, or shows its code with what is wrong with it. */
  async #follow(code: string): Promise<void> {
    await this.begin({ kind: "code", code }).catch((caught: unknown) =>
      this.push({ kind: "puzzle", refused: { code, reason: describe(caught) } }),
    );
  }

  /** Opens a screen from a game, which is then as `frame` has it on the way back. */
  #over(frame: GameFrame, screen: Screen): void {
    this.replace({ kind: "play", frame: { ...frame, events: [] } });
    this.push(screen);
  }

  #play(frame: GameFrame): void {
    (this.top.kind === "play" ? this.replace : this.push)({ kind: "play", frame });
  }
}

export interface ScreenProps {
  navigation: Navigation;
}

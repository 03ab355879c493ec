import type { Event, Grid, Played, View } from "../../bindings/words";
import { announce, confirm } from "../../kit/messages.svelte";
import { vibrate } from "../../kit/platform";
import { Session } from "../../kit/session.svelte";
import { text as words } from "../../text/words";
import { call, errorOf, report, settings, type GameFrame } from "../api";
import { NOTHING, spell, type Selection } from "./selection";
import { sounds } from "./sounds";
import { Tracer } from "./tracer.svelte";

const text = words.play;
const NO_GRID: Grid = { width: 0, letters: [], neighbours: [] };

/** What became of the last word. */
export interface Verdict {
  word: string;
  says: string;
  bad: boolean;
}

/** A game of Words on screen: sends the player's moves, and answers each. */
export class Game {
  readonly session: Session<GameFrame>;
  readonly tracer = new Tracer(
    () => this.view.grid ?? NO_GRID,
    (selection) => void this.#submit(selection),
  );
  verdict = $state.raw<Verdict | null>(null);

  constructor(
    opening: GameFrame,
    private onFound: (played: Played) => void,
  ) {
    this.session = new Session(opening, report);
  }

  get view(): View {
    return this.session.frame.view;
  }

  spell(path: readonly number[]): string {
    return spell(this.view.grid ?? NO_GRID, path);
  }

  reroll = async (): Promise<void> => {
    const boards = this.view.played.length;
    const frame = await this.session.move(async (turn) =>
      this.view.played.length === boards ? call("words_reroll", { turn }) : null,
    );
    this.#answer(frame);
  };

  hint = async (): Promise<void> => {
    this.#answer(await this.session.move((turn) => call("words_hint", { turn, length: null })));
  };

  /** Asks first, with the clock stopped and the board hidden. */
  quit = async (): Promise<void> => {
    const { session } = this;
    const wasPlaying = session.playing;
    await session.pause();
    if (session.ended) return;
    const { played, setup, score, hinted } = this.view;
    const counts =
      played.length > 1 || played[0]?.length || hinted || setup.occasion.kind === "daily";
    const sure = await confirm({
      title: text.quitTitle,
      body: counts ? text.quitBody(score) : text.quitBodyUnplayed,
      action: text.quit,
      cancel: text.keepPlaying,
    });
    if (sure) await session.quit();
    else if (wasPlaying) await session.resume();
  };

  async #submit({ path, stray }: Selection): Promise<void> {
    if (stray) return this.#refuse(this.spell(path) + stray, text.notOnBoard);
    const boards = this.view.played.length;
    const frame = await this.session.move(async (turn) => {
      // These tiles belong to a board that a re-roll has since put away.
      if (this.view.played.length !== boards) return null;
      try {
        return await call("words_submit", { turn, path: [...path] });
      } catch (caught) {
        const error = errorOf(caught);
        if (error.kind !== "refused") throw caught;
        const says = text.refusals[error.reason](this.view.rules);
        this.#refuse(error.word, says, error.reason === "alreadyFound");
        return null;
      }
    });
    this.#answer(frame);
  }

  #refuse(word: string, says: string, gently = false): void {
    this.verdict = { word, says, bad: true };
    announce(`${word}: ${says}`);
    (gently ? sounds.again : sounds.refused)();
    vibrate("failure");
  }

  #answer(frame: GameFrame | null): void {
    for (const event of frame?.events ?? []) this.#show(event);
  }

  #show(event: Event): void {
    const { score, hint } = this.view;
    this.verdict = null;
    if (event.kind === "found") {
      const { word, points } = event.played;
      const gained = event.seconds > 0 ? `, ${text.gained(event.seconds)}` : "";
      this.verdict = { word, says: words.points(points) + gained, bad: false };
      announce(text.found(word, points, score));
      sounds.found(word.length);
      vibrate("success");
      this.onFound(event.played);
      if (!settings.value.introduced) void settings.set({ introduced: true });
    } else if (event.kind === "rerolled") {
      this.tracer.set(NOTHING);
      announce(text.rerolled(score));
      sounds.reroll();
      vibrate("thud");
    } else if (hint) {
      announce(text.hinted(this.spell(hint.start), hint.length));
      sounds.hint();
    }
  }
}

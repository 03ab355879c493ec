import type { Turn } from "../../bindings/shared";
import type { Event, Grid, Played, Rank, Splash, View } from "../../bindings/words";
import { facts } from "../../kit/format";
import { announce, ask, confirm } from "../../kit/messages.svelte";
import { afterPaint } from "../../kit/motion";
import { vibrate } from "../../kit/platform";
import { control, type Session } from "../../kit/session.svelte";
import { withPack } from "../../packs/get";
import { t } from "../../text";
import { call, errorOf, settings, type GameFrame } from "../api";
import { capitals } from "../face";
import { newRank, praise } from "../goal/wording";
import { languageOf } from "../language";
import { vocabularies } from "../vocabularies.svelte";
import { NOTHING, spell, type Selection } from "./selection";
import { sounds } from "./sounds";
import { Tracer } from "./tracer.svelte";

const REFUSAL_MS = 1300;
const CHEER_MS = 1700;
const NO_GRID: Grid = { width: 0, letters: [], neighbours: [] };

/** What became of the last word. */
export interface Verdict {
  word: string;
  says: string;
  bad: boolean;
}

/** A word just found, and how much to make of it. */
export interface Find {
  played: Played;
  size: Splash;
  praise: string;
  /** One that it has earned. */
  rank: Rank | null;
}

/** A game of Words on screen: sends the player's moves, and answers each. */
export class Game {
  readonly tracer = new Tracer(
    () => this.view.grid ?? NO_GRID,
    (selection, judged) => this.#submit(selection, judged),
  );
  verdict = $state.raw<Verdict | null>(null);
  /** These two pass after a moment. */
  recent = $state.raw<Verdict | null>(null);
  cheer = $state.raw<Find | null>(null);
  onFound: ((find: Find) => void) | undefined;
  /** Told a word's score a frame ahead of `view`. */
  onScore: ((score: number) => void) | undefined;
  #passing: ReturnType<typeof setTimeout> | undefined;

  /** `send` has a word judged. `typed` is what keys chose its path, where they may mean other tiles. */
  constructor(
    readonly session: Session<GameFrame>,
    private send = (path: number[], turn: Turn, typed: string | null): Promise<GameFrame> =>
      call("words_submit", { turn, path, typed }),
  ) {}

  get view(): View {
    return this.session.frame.view;
  }

  /** That of its words. */
  get language(): string {
    return languageOf(this.view.setup.lexicon);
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

  /** With a `length`, of a word with that many letters. */
  hint = async (length: number | null): Promise<void> => {
    this.#answer(await this.session.move((turn) => call("words_hint", { turn, length })));
  };

  /** Offers its words first, if they aren't on the device. */
  resume = (): void => void this.session.move(({ id }) => withPack(() => control("resume", id)));

  /** A Hunt has no clock, so it goes on by itself when the player comes back. */
  carryOn = (): void => {
    if (!this.view.hunt || document.hidden) return;
    const { session } = this;
    void session.move(async ({ id }) => {
      if (!session.paused) return null;
      // Without its words it waits behind Resume, which offers them.
      return control<GameFrame>("resume", id).catch((caught: unknown) => {
        if (errorOf(caught).kind !== "packMissing") throw caught;
        return null;
      });
    });
  };

  /** Asks first. `leave` is the way out that keeps a Hunt. */
  async giveUp(leave: () => void): Promise<void> {
    const { view } = this;
    if (!view.hunt) return this.#quit();
    const answer = await ask({
      title: t("words-play-quit-title"),
      body: this.#counts
        ? t("words-hunt-quit-body", view.hunt)
        : t("words-play-quit-body-unplayed"),
      answers: [
        { value: "leave", label: t("words-play-leave") },
        { value: "quit", label: t("words-play-quit"), kind: "danger" },
      ],
      cancel: t("words-play-keep-playing"),
    });
    if (answer === "quit") await this.session.quit();
    else if (answer === "leave") leave();
  }

  /** Whether quitting now would record it. */
  get #counts(): boolean {
    const { played, setup, hinted } = this.view;
    return played.length > 1 || played.flat().length > 0 || hinted || "date" in setup.occasion;
  }

  /** Asks first, with the clock stopped and the board hidden. */
  async #quit(): Promise<void> {
    const { session } = this;
    const wasPlaying = session.playing;
    await session.pause();
    if (session.ended) return;
    const sure = await confirm({
      title: t("words-play-quit-title"),
      body: this.#counts
        ? t("words-play-quit-body", { score: this.view.score })
        : t("words-play-quit-body-unplayed"),
      action: t("words-play-quit"),
      cancel: t("words-play-keep-playing"),
      oncancel: () => wasPlaying && session.resume(),
    });
    if (sure) await session.quit();
  }

  async #submit({ path, stray, keys }: Selection, judged: () => void): Promise<void> {
    if (stray) return this.#refuse(this.spell(path) + stray, t("words-play-not-on-board"));
    const boards = this.view.played.length;
    let rank = this.view.goal.rank;
    const send = async (turn: Turn): Promise<GameFrame | null> => {
      // Words before it may have been answered meanwhile.
      rank = this.view.goal.rank;
      // These tiles belong to a board that a re-roll has since put away.
      if (this.view.played.length !== boards) return null;
      try {
        return await this.send([...path], turn, keys?.join("") ?? null);
      } catch (caught) {
        const error = errorOf(caught);
        if (error.kind !== "refused") throw caught;
        const mayBeReal =
          error.reason === "notAWord" && vocabularies.isPartial(this.view.setup.lexicon);
        const says = mayBeReal
          ? t("languages-not-listed")
          : t(`words-refused-${error.reason}`, this.view.rules);
        this.#refuse(error.word, says, error.reason === "alreadyFound");
        return null;
      }
    };
    // The score and the board are drawn first, by hand. All the rest would hold them up.
    const frame = await this.session.move(send, ({ view, number }) => {
      // A pushed frame may have overtaken it.
      if (number >= this.session.frame.number) this.onScore?.(view.score);
      judged();
      return afterPaint();
    });
    this.#answer(frame, rank);
  }

  #refuse(word: string, says: string, gently = false): void {
    this.#remark({ word, says, bad: true }, null);
    announce(`${word}: ${says}`);
    (gently ? sounds.again : sounds.refused)();
    vibrate("failure");
  }

  #remark(verdict: Verdict, cheer: Find | null): void {
    [this.verdict, this.recent, this.cheer] = [verdict, verdict, cheer];
    clearTimeout(this.#passing);
    const pass = (): null => (this.recent = this.cheer = null);
    this.#passing = setTimeout(pass, verdict.bad ? REFUSAL_MS : CHEER_MS);
  }

  /** `rank` is the one from before the move. */
  #answer(frame: GameFrame | null, rank?: Rank): void {
    for (const event of frame?.events ?? []) if (frame) this.#show(event, frame.view, rank);
  }

  #celebrate(event: Extract<Event, { kind: "found" }>, view: View, before?: Rank): void {
    const { played, multiplier, seconds } = event;
    const gained = seconds > 0 && t("words-play-gained", { seconds });
    const says = facts(t("words-points", { count: played.points }), gained);
    const { size, rare } = view.latest ?? { size: "small", rare: false };
    const rank = view.goal.rank === before ? null : view.goal.rank;
    const find = { played, size, rank, praise: praise(played.role, size, rare) };
    this.#remark({ word: played.word, says, bad: false }, find.praise || rank ? find : null);
    const news = [
      t("words-play-found", { word: played.word, points: played.points, score: view.score }),
      find.praise,
      view.hunt && t("words-hunt-to-go", { count: view.hunt.total - view.hunt.found }),
      multiplier > 1 && t("words-rush-raised", { multiplier }),
      rank && newRank(rank),
    ];
    announce(news.filter(Boolean).join(" "));
    sounds.found(size);
    if (rank && !this.session.ended) sounds.promoted();
    vibrate("success");
    this.onFound?.(find);
    if (!settings.value.introduced) void settings.set({ introduced: true });
  }

  #show(event: Event, view: View, rank?: Rank): void {
    const { score, hint } = view;
    if (event.kind === "found") return this.#celebrate(event, view, rank);
    this.verdict = this.recent = null;
    if (event.kind === "rerolled") {
      this.tracer.set(NOTHING);
      announce(t("words-play-rerolled", { score }));
      sounds.reroll();
      vibrate("thud");
    } else if (hint) {
      announce(
        t("words-play-hinted", {
          length: hint.length,
          start: [...capitals(this.spell(hint.start), this.language)].join(" "),
        }),
      );
      sounds.hint();
    }
  }
}

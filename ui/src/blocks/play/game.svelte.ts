// A game in play: its moves, and the sounds and words that answer them.
import type {
  Act,
  Block,
  BlocksBoard,
  BlocksBoost,
  BlocksEvent,
  BlocksTarget,
  BlocksView,
} from "../../bindings/blocks";
import type { Turn } from "../../bindings/shared";
import { announce, ask } from "../../kit/messages.svelte";
import { reducedMotion } from "../../kit/motion";
import { vibrate } from "../../kit/platform";
import { Session } from "../../kit/session.svelte";
import type { Race } from "../../live/runner.svelte";
import { t } from "../../text";
import { call, errorOf, report, settings, type GameFrame } from "../api";
import { Aim } from "../board/aim.svelte";
import { chainOf } from "../board/chain";
import { isColoured, isSpecial } from "../board/kinds";
import { located, refusal } from "../names";
import { isRun } from "../setup";
import { medalName } from "./results";
import { sounds } from "./sounds";
import { boostPrompt, happened } from "./standing";

export class Game {
  readonly session: Session<GameFrame>;
  readonly aim: Aim;
  /** Whether blocks are still on their way down. */
  moving = $state(false);
  searching = $state(false);
  /** Why the last tap did nothing. */
  missed = $state<string>();
  /** Whether the player is picking a boost. */
  choosing = $state(false);
  /** The boost that the next tap will use. */
  boost = $state.raw<BlocksBoost>();
  /** What can be tapped now. */
  readonly board = $derived.by(() =>
    this.boost ? forBoost(this.view.board, this.boost) : this.view.board,
  );
  /** Whether the solver clears this puzzle from its start, once it has tried. */
  clearable = $state<boolean>();

  /** A `race` has the moves judged, and sent to its room. */
  constructor(
    frame: GameFrame,
    private race?: Race<GameFrame>,
  ) {
    this.session =
      race ??
      new Session(frame, (caught) => errorOf(caught).kind === "cancelled" || report(caught));
    this.aim = new Aim({
      board: () => this.board,
      live: () => this.live,
      tapTwice: () => settings.value.tapTwice,
      touched: ({ blocks }) => {
        this.missed = undefined;
        sounds.touch(blocks.length);
      },
      missed: ({ kind }) => {
        this.missed = this.boost ? t("blocks-boost-missed") : refusal(kind);
        sounds.miss();
        announce(this.missed);
      },
      hit: (block, target) =>
        void (this.boost ? this.#use(this.boost, block) : this.#tap(block, target)),
    });
    if (frame.view.setup.mode === "puzzle" && !race && !this.session.ended) {
      call("blocks_is_passable", { id: frame.id }).then((is) => (this.clearable = is), report);
    }
  }

  get view(): BlocksView {
    return this.session.frame.view;
  }

  get live(): boolean {
    return this.session.playing && (this.view.phase === "playing" || this.boost !== undefined);
  }

  /** Whether `act` is open in `view`. */
  allows(act: Act, view = this.view): boolean {
    const { canUndo: undo, canRedo: redo, canRestart: restart, canFinish: finish, phase } = view;
    const open = { undo, redo, restart, nextLevel: phase === "passed", finish };
    return view.status.kind === "playing" && open[act];
  }

  act = async (act: Act): Promise<void> => {
    if (!this.allows(act)) return;
    if (act === "undo" && isRun(this.view.setup) && !(await this.#mayAssist("undo"))) return;
    // Pressed again before its answer, it may have nothing left to do.
    const before = this.view;
    const frame = await this.#move((turn) => (this.allows(act) ? this.#sendAct(turn, act) : null));
    if (!frame) return;
    if (act === "undo" || act === "restart") {
      sounds.undo();
      announce(t("blocks-taken-back", { score: frame.view.score }));
    } else this.#answer(before, frame);
  };

  hint = async (): Promise<void> => {
    this.boost = undefined;
    if (this.searching || !this.live || !(await this.#mayAssist("hint"))) return;
    this.searching = true;
    const frame = await this.session.move(async (turn) =>
      this.live && !this.view.hint ? call("blocks_hint", { turn }) : this.session.frame,
    );
    this.searching = false;
    const hint = frame?.view.hint;
    const block = hint && this.aim.at(hint.cell);
    if (!block) return;
    sounds.hint();
    announce(t("blocks-hinted", located(block, this.aim.targetOf(block))));
  };

  toggleBoosts = (): void => {
    this.choosing = !this.boost && this.session.playing;
    this.boost = this.missed = undefined;
  };

  takeBoost = (boost: BlocksBoost): void => {
    this.stopSearch();
    [this.boost, this.choosing] = [boost, false];
    announce(boostPrompt(boost));
  };

  pause = (): void => {
    this.stopSearch();
    void this.session.pause();
  };

  stopSearch(): void {
    if (this.searching) call("blocks_cancel").catch(report);
  }

  /** Breaks the group that was lit, wherever earlier taps have moved it, or else nothing. */
  async #tap({ id }: Block, lit: BlocksTarget): Promise<void> {
    let before = this.view;
    const frame = await this.#move((turn) => {
      before = this.view;
      const block = before.board.blocks.find((block) => block.id === id);
      const blocks = this.aim.targetOf(block)?.blocks ?? [];
      const same =
        blocks.length === lit.blocks.length && blocks.every((id) => lit.blocks.includes(id));
      if (!block || !same || !this.live) return null;
      const cell = { x: block.x, y: block.y };
      return this.race?.run({ kind: "tap", cell }) ?? call("blocks_tap", { turn, cell });
    });
    // In a task of its own, after the one that starts the fall.
    if (frame) setTimeout(() => this.#answer(before, frame));
  }

  #sendAct(turn: Turn, act: Act): Promise<GameFrame> {
    const { race } = this;
    return race && act !== "nextLevel"
      ? race.run({ kind: act })
      : call("blocks_act", { turn, act });
  }

  async #use(boost: BlocksBoost, { x, y }: Block): Promise<void> {
    const [before, { turn }] = [this.view, this.session];
    const frame = await this.#move(() => call("blocks_boost", { turn, cell: { x, y }, boost }));
    if (frame) this.#answer(before, frame);
  }

  #move(send: (turn: Turn) => Promise<GameFrame> | null): Promise<GameFrame | null> {
    this.missed = undefined;
    this.stopSearch();
    // The boost stays in hand until the answer, or a stuck board's ending would show meanwhile.
    const { boost } = this;
    return this.session
      .move(async (turn) => send(turn))
      .finally(() => {
        if (this.boost === boost) this.boost = undefined;
      });
  }

  #answer(before: BlocksView, { view, events }: GameFrame): void {
    if (events.length === 0) return;
    const isBlast = playEvents(before.board, events);
    vibrate(isBlast || view.destroyed - before.destroyed >= 10 ? "thud" : "tap");
    const won = view.awards?.won ?? 0;
    const hasWon = won > (before.awards?.won ?? 0);
    if ((hasWon || (view.met && !before.met)) && view.phase === "playing") sounds.quota();
    const award = view.par === null ? t("blocks-stars", { won, count: 3 }) : medalName(won);
    announce([happened(events, view), ...(hasWon ? [`${award}.`] : [])].join(" "));
  }

  async #mayAssist(help: "hint" | "undo"): Promise<boolean> {
    if (this.view.assisted) return true;
    const { mode } = this.view.setup;
    const title = t(`blocks-assist-${help}-title`);
    const action = t(`blocks-assist-${help}-action`);
    const body = mode === "tutorial" ? "" : t(`blocks-assist-${mode}`);
    return (
      (await ask({ title, body, answers: [{ value: help, label: action, kind: "primary" }] })) !==
      null
    );
  }
}

/** Sounds what a tap did to `board`, and says whether a special went off. */
export function playEvents(board: BlocksBoard, events: BlocksEvent[]): boolean {
  const chain = [...chainOf(events, board.blocks)];
  const isBlast = chain.some(([{ kind }]) => isSpecial(kind));
  if (chain.length > 0 && !isBlast) sounds.burst(chain.length);
  // Each special is heard, and each other kind once.
  const heard = chain.filter(
    ([{ kind }], at) =>
      isSpecial(kind) || chain.findIndex(([other]) => other.kind.kind === kind.kind) === at,
  );
  for (const [{ kind }, delay] of heard) sounds.block(kind.kind, reducedMotion() ? 0 : delay);
  for (const { kind } of events) {
    if (kind === "thawed") sounds.block("ice");
    else if (kind === "painted" && !isBlast) sounds.block("paint");
    else if (kind === "collected") sounds.block("gem");
    else if (kind === "earned") sounds.earned();
  }
  return isBlast;
}

/** The board as a boost sees it, with each block that it works on a target of its own. */
function forBoost(board: BlocksBoard, boost: BlocksBoost): BlocksBoard {
  const takes = ({ kind }: Block): boolean =>
    isColoured(kind) && (boost.kind === "drop" || kind.colour !== boost.colour);
  return {
    ...board,
    blocks: board.blocks.map((block, at) => ({ ...block, target: takes(block) ? at : null })),
    targets: board.blocks.map(({ id }) => ({ blocks: [id], changes: [], points: 0 })),
  };
}

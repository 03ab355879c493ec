import type { Act, CharacterId, FloeId, IceEvent, Move, Offer, View } from "../../bindings/ice";
import type { Turn } from "../../bindings/shared";
import { shell } from "../../kit/command";
import { announce, confirm } from "../../kit/messages.svelte";
import { vibrate } from "../../kit/platform";
import { control, Session } from "../../kit/session.svelte";
import { t } from "../../text";
import { call, describe, errorOf, report, type GameFrame } from "../api";
import { describeError } from "../errors";
import { isDramatic, Animations } from "../field/animations.svelte";
import { soundYourTurn } from "../field/sounds";
import { actor, at, floeOf, type Subject } from "../scene";
import { explain, recount } from "../telling/events";
import { questionOf } from "../telling/games";
import { floeName } from "../telling/names";
import { describeReport } from "../telling/reports";
import { describeDangers } from "../telling/state";
import { suggested, turnOf } from "../telling/turns";
import { placeOf, shortcutAt } from "./choices";
import { recap, type Report } from "./recap";

/** A game on screen: what is selected, the person's moves, and the computers' turns. */
export class Game {
  readonly session: Session<GameFrame>;
  readonly animations = new Animations();
  selected = $state.raw<Subject | null>(null);
  hovered = $state.raw<Subject | null>(null);
  suggestion = $state.raw<Move | null>(null);
  /** Why the last thing tried can't be done. */
  error = $state<string | null>(null);
  /** Computers play without a pause until it is a person's turn. */
  skipping = $state(false);
  /** Why the computer's last move couldn't be saved. The core goes on trying. */
  #stall = $state<string | null>(null);

  constructor(frame: GameFrame) {
    this.session = new Session(frame, report);
  }

  get view(): View {
    return this.session.frame.view;
  }

  get personsTurn(): boolean {
    return !this.session.ended && this.isOwn(this.view.scene.current);
  }

  /** Whose turn it is. */
  get heading(): string {
    return turnOf(this.view.scene);
  }

  protected get notYourTurn(): string {
    return t("ice-not-your-turn");
  }

  /** Who plays each character, where that isn't plain. */
  get players(): (string | null)[] {
    return [];
  }

  get computersTurn(): boolean {
    return !this.session.ended && !this.personsTurn;
  }

  get warnings(): string[] {
    const stalled =
      this.#stall && this.computersTurn ? [t("ice-stalled", { why: this.#stall })] : [];
    return [...stalled, ...describeDangers(this.view)];
  }

  /** What a person has missed, until they move. */
  get recap(): Report[] {
    return this.personsTurn && !this.view.lesson ? recap(this.view, (who) => this.isOwn(who)) : [];
  }

  /** The floe whose actions are on offer. */
  get floe(): FloeId {
    return floeOf(this.view.scene, this.selected ?? { who: this.view.scene.current });
  }

  /** The action that a lesson or a suggestion points to. */
  get pointed(): Act | null {
    return this.personsTurn ? ((this.view.lesson ?? this.suggestion)?.act ?? null) : null;
  }

  get shortcut(): Offer | undefined {
    const onFloe = this.selected && "floe" in this.selected;
    return this.personsTurn && onFloe ? shortcutAt(this.view, this.floe) : undefined;
  }

  select = (subject: Subject | null): void => {
    this.selected = subject;
    this.hovered = this.error = null;
  };

  press = (floe: FloeId): void => {
    if (floe === this.floe && this.shortcut) void this.take(this.shortcut);
    else this.select({ floe });
  };

  /** The offer of an action that needs no target. */
  offer(kind: Act["kind"]): Offer | undefined {
    return this.personsTurn ? this.view.offers.find(({ act }) => act.kind === kind) : undefined;
  }

  take = async (offer: Offer | undefined): Promise<void> => {
    if (!offer) return this.refuse(this.notYourTurn);
    const { act, refusal, caution } = offer;
    if (refusal) return this.refuse(describeError(refusal));
    const seen = this.session.frame;
    if (caution && caution !== "blind" && !(await confirm(questionOf(caution)))) return;
    await this.make(act, seen);
  };

  /** Whether a person at this device plays a character. */
  protected isOwn(who: CharacterId): boolean {
    return at(this.view.scene.team, who).control === "person";
  }

  /** `seen` is what the player chose it on. */
  protected async make(act: Act, seen: GameFrame): Promise<void> {
    const turn = { id: seen.id, number: seen.number };
    const { current, round, team } = seen.view.scene;
    // A flag may be planted while a computer is moving.
    const planter = this.personsTurn ? undefined : team.find((c) => c.control === "person");
    const who = planter?.id ?? current;
    const send = async (latest: Turn): Promise<GameFrame> => {
      const { scene } = this.view;
      // End turn may follow a move that was still being saved, unless that ended the turn.
      const sameTurn = scene.current === current && scene.round === round;
      const follows = act.kind === "mark" || (act.kind === "endTurn" && sameTurn);
      try {
        return await call("ice_act", { turn: follows ? latest : turn, who, act });
      } catch (caught) {
        if (act.kind !== "mark" || errorOf(caught).kind !== "stale") throw caught;
        // A computer moved while the flag was on its way.
        const { id, number } = await control("look", latest.id);
        return send({ id, number });
      }
    };
    const frame = await this.session.move(send);
    if (frame) this.answered(act, current, frame);
  }

  /** `frame` is what came of the player's `act`, made in the turn of `current`. */
  protected answered(act: Act, current: CharacterId, frame: GameFrame): void {
    vibrate("tap");
    const next = actor(frame.view.scene);
    // After a survey, the next thing is usually to step there.
    if (act.kind !== "survey" || next.id !== current) this.select(null);
    this.present(frame, !frame.view.scene.outcome && next.id !== current && this.isOwn(next.id));
  }

  suggest = async (): Promise<void> => {
    if (!this.personsTurn) return this.refuse(this.notYourTurn);
    if (this.view.occasion?.kind === "daily" && !this.view.assisted) {
      if (!(await confirm(questionOf("consult")))) return;
      const noted = await this.session.move((turn) =>
        call("ice_act", { turn, who: this.view.scene.current, act: { kind: "consult" } }),
      );
      if (!noted) return;
    }
    await this.session.move(async (turn) => {
      const { act, reason } = (this.suggestion = await call("ice_suggest", { turn }));
      const { scene } = this.view;
      const floe = placeOf(scene, act);
      this.select({ floe });
      const why = reason ? explain(scene, reason) : "";
      announce(`${suggested(scene, act)} ${floeName(scene, floe)}. ${why}`);
      return null;
    });
  };

  skip = (): void => {
    this.skipping = this.computersTurn;
  };

  /** Call while the screen is being made. Computers then take their turns, unless `held`. */
  attach(held: () => boolean): void {
    const { session } = this;
    session.attach(this.othersMoved, this.#stallOn);
    const computers = $derived(
      !session.playing || held() ? "held" : this.skipping ? "hurried" : "playing",
    );
    $effect(() => {
      void computers;
      void session.move(async ({ id }) =>
        session.ended ? null : shell("set_computers", { id, computers }),
      );
    });
    $effect(() => {
      if (!session.playing || !this.computersTurn) this.skipping = false;
    });
  }

  protected othersMoved = (frame: GameFrame): void => {
    // With no events, it is another copy of the app that changed the game.
    if (frame.events.length === 0) return;
    this.#stall = null;
    const handedOver = this.personsTurn && frame.number === this.session.frame.number;
    this.present(frame, handedOver);
    if (!handedOver) return;
    this.select(null);
    soundYourTurn();
  };

  #stallOn = (caught: unknown): void => {
    const why = describe(caught);
    if (why !== this.#stall) announce(t("ice-stalled", { why }));
    this.#stall = why;
  };

  protected present({ events, view }: GameFrame, handedOver: boolean): void {
    this.suggestion = this.error = null;
    const shown: IceEvent[] = this.skipping ? events.filter(isDramatic) : events;
    this.animations.start(shown);
    const news = shown.map((event) => recount(view.scene, event));
    if (view.medal) this.animations.award(view.medal);
    if (handedOver) {
      // Skipped turns weren't told as they passed.
      if (this.skipping) news.push(...this.recap.map((one) => describeReport(view.scene, one)));
      news.push(...describeDangers(view), `${this.heading}.`);
    }
    if (news.length > 0) announce(news.join(" "));
  }

  refuse(error: string): void {
    this.error = error;
    announce(error);
  }
}

import type { Act } from "../../bindings/ice";
import type { IceSeat, Refusal } from "../../bindings/live";
import { describeFailure } from "../../live/api";
import type { Room } from "../../live/room.svelte";
import { t } from "../../text";
import type { GameFrame } from "../api";
import { describeError } from "../errors";
import { Game } from "../play/game.svelte";
import { nameOf } from "../telling/names";

/** A game that a room holds, in which some of the people are on other devices. */
export class SharedGame extends Game {
  /** The player's own move, until its frame comes. */
  #made: Act | null = null;

  constructor(
    frame: GameFrame,
    private room: Room,
  ) {
    super(frame);
  }

  get seats(): IceSeat[] {
    const { phase } = this.room;
    if (phase.kind === "result" && phase.result.game === "ice") return phase.result.seats;
    return phase.kind === "ice" ? phase.seats : [];
  }

  override get players(): (string | null)[] {
    return this.seats.map(({ holder, standIn }) =>
      holder && !standIn ? this.room.nameOf(holder) : null,
    );
  }

  override get heading(): string {
    const { scene } = this.view;
    if (this.personsTurn) return t("live-your-turn");
    return t("live-turn-of", { name: this.players[scene.current] ?? nameOf(scene, scene.current) });
  }

  protected override get notYourTurn(): string {
    return t("error-notYours");
  }

  override suggest = async (): Promise<void> => this.refuse(t("live-no-hints"));

  override skip = (): void => {};

  override attach(): void {
    const { room } = this;
    $effect(() => {
      [room.onFrame, room.onRejected] = [this.#show, this.#rejected];
      return () => (room.onFrame = room.onRejected = null);
    });
  }

  protected override async make(act: Act, seen: GameFrame): Promise<void> {
    const { room } = this;
    if (!this.seats.some(({ holder }) => holder === room.you))
      return this.refuse(t("live-watching"));
    // It was chosen on a view that the move before it is about to replace.
    if (room.sending && act.kind !== "mark") return;
    this.#made = act;
    room.play({ kind: "ice", frame: seen.number, who: seen.view.scene.current, act });
  }

  protected override isOwn(who: number): boolean {
    const seat = this.seats[who];
    return seat?.holder === this.room.you && !seat.standIn;
  }

  #show = (frame: GameFrame): void => {
    const { session } = this;
    if (frame.id !== session.frame.id) return;
    const [before, made] = [this.view.scene.current, this.#made];
    const wasMine = this.personsTurn;
    session.frame = frame;
    this.#made = null;
    if (frame.events.length === 0) return;
    if (made) this.answered(made, before, frame);
    else if (wasMine) this.present(frame, false);
    else this.othersMoved(frame);
  };

  #rejected = (refusal: Refusal): boolean => {
    this.#made = null;
    this.refuse(refusal.kind === "ice" ? describeError(refusal.error) : describeFailure(refusal));
    return true;
  };
}

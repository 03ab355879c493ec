// A room as the page knows it: what it has been told, and the player's moves on their way.
import type {
  ClientMessage,
  Entrant,
  IceFrame,
  LiveRecord,
  Lobby,
  Member,
  Phase,
  Play,
  Reacted,
  Refusal,
  ServerMessage,
  Settings,
  Standing,
  TimedPlay,
} from "../bindings/live";
import { announce, notify } from "../kit/messages.svelte";
import { t } from "../text";
import { describeFailure, type Failure } from "./api";
import type { GameName } from "./game";
import { hello, type Line, type Listener, type Ticket } from "./line";
import { forget, recall, remember, type Visit } from "./memory";
import { Moves } from "./moves";
import { namesOf } from "./names";
import { Offline } from "./offline";
import { Socket } from "./socket";

type Message<Kind> = Extract<ServerMessage, { kind: Kind }>;

/** The core's own room has one person in it. */
const ALONE: Ticket = { secret: "0".repeat(32), name: "", role: "player" };
const FINAL: Failure["kind"][] = ["noSuchRoom", "removed", "left"];
const REACTION_MS = 2800;
const MOST_REACTIONS = 12;

export class Room {
  /** Whether the room has answered on the present connection. */
  connected = $state(false);
  /** Why the page has stopped trying. */
  failure = $state.raw<Failure | null>(null);
  /** 0 until the first welcome. */
  you = $state(0);
  members = $state.raw<Member[]>([]);
  phase = $state.raw<Phase>({ kind: "lobby" });
  reactions = $state.raw<Reacted[]>([]);
  /** Ice Field's latest. */
  frame = $state.raw<IceFrame | null>(null);
  /** Finished games that the player's own records don't have yet. */
  records = $state.raw<LiveRecord[]>([]);
  /** The latest game's id in those records. */
  kept = $state<string | null>(null);
  /** Changes when `moves` has changed other than by the player's hand. */
  revision = $state(0);
  /** Whether a move awaits its answer. */
  sending = $state(false);
  /** A word list that the player chose not to fetch. */
  declined = $state<string | null>(null);
  /** Whether it is shown as on a television. */
  big = $state(false);
  /** The game on show sets these. */
  onFrame: ((frame: IceFrame) => void) | null = null;
  onRejected: ((refusal: Refusal) => boolean) | null = null;

  #lobby = $state.raw<Lobby | null>(null);
  /** The host's change, until the room has answered. */
  #draft = $state.raw<Settings | null>(null);
  #leaders = $state.raw<Standing[]>([]);
  #place = $state.raw<Standing | null>(null);
  /** When the race began or will begin, by `performance.now()`. */
  #zero = $state(0);
  #moves: Moves;
  #line: Line;

  readonly me = $derived(this.members.find(({ id }) => id === this.you));
  /** Everyone but the big screens. */
  readonly people = $derived(this.members.filter(({ role }) => role !== "screen"));
  readonly players = $derived<Entrant[]>("players" in this.phase ? this.phase.players : []);
  readonly #names = $derived.by(() =>
    namesOf([...this.players, ...this.people], this.visit ? null : this.you),
  );

  /** With no `visit`, it is the race against computers on this device. */
  constructor(readonly visit: Visit | null) {
    const before = visit && recall(visit.server, visit.room);
    this.#moves = new Moves(before && before.secret === visit.secret ? before.waiting : []);
    this.big = visit?.role === "screen";
    const listener: Listener = {
      opened: () => {
        this.connected = false;
        this.#line.send(hello(visit ?? ALONE));
      },
      heard: (message) => this.#hear(message),
      lost: (failure) => {
        [this.connected, this.failure] = [false, failure ?? null];
        if (visit && this.isGone) forget(visit);
      },
    };
    this.#line = visit ? new Socket(visit.server, visit.room, listener) : new Offline(listener);
  }

  get lobby(): Lobby {
    if (!this.#lobby) throw new Error("a room was read before its welcome");
    return this.#lobby;
  }

  get settings(): Settings {
    return this.#draft ?? this.lobby.settings;
  }

  /** The game that is on, or else the one that is chosen. */
  get game(): GameName {
    const { phase } = this;
    if (phase.kind === "race") return phase.board.game;
    if (phase.kind === "result") return phase.result.game;
    return phase.kind === "ice" ? "ice" : this.settings.game;
  }

  get hosting(): boolean {
    return this.lobby.host === this.you;
  }

  /** Whether the game's settings are the player's to change here. */
  get choosing(): boolean {
    return this.hosting && !this.big;
  }

  /** Whether the player's place has ended, and not only their connection. */
  get isGone(): boolean {
    return this.failure !== null && FINAL.includes(this.failure.kind);
  }

  /** The site that has the room's word lists. One on this computer has only the player's own. */
  get source(): { from?: string } {
    return this.visit && !this.visit.shared ? { from: `${this.visit.server}/play/` } : {};
  }

  get racing(): boolean {
    return this.players.some(({ id }) => id === this.you);
  }

  /** The leaders, and then the player if they aren't among them. */
  get standings(): Standing[] {
    const leaders = this.#leaders;
    const leads = leaders.some(({ id }) => id === this.you);
    return this.#place && !leads ? [...leaders, this.#place] : leaders;
  }

  get moves(): TimedPlay[] {
    return this.#moves.all;
  }

  /** By the race's clock, which is below zero during the countdown. */
  elapsedMs(): number {
    return Math.round(performance.now() - this.#zero);
  }

  nameOf(id: number): string {
    return this.#names.get(id) ?? t("live-guest");
  }

  isComputer(id: number): boolean {
    return [...this.players, ...this.members].some((one) => one.id === id && one.computer);
  }

  /** For what the player asks for: they are told if it can't be sent. */
  send(message: ClientMessage): void {
    if (this.connected) this.#line.send(message);
    else notify(t("live-still-trying"), true);
  }

  configure(settings: Settings): void {
    if (this.connected) this.#draft = settings;
    this.send({ kind: "configure", settings });
  }

  /** Sends a move now, or when the line is back. */
  play(play: Play, at = 0): void {
    this.#moves.add(play, at);
    this.#flush();
  }

  /** Gives up the player's place. If the room can't be told, the way back to it is kept. */
  leave(): void {
    this.#line.send({ kind: "leave" });
    if (this.visit && this.connected) forget(this.visit);
    this.close();
  }

  close(): void {
    this.connected = false;
    this.#line.close();
  }

  #flush(): void {
    const { waiting } = this.#moves;
    this.sending = waiting.length > 0;
    if (this.visit) remember(this.visit, waiting);
    if (!this.connected) return;
    for (const move of this.#moves.due()) this.#line.send({ kind: "move", ...move });
  }

  #hear(message: ServerMessage): void {
    switch (message.kind) {
      case "welcome":
        return this.#welcome(message);
      case "lobby":
        if (message.lobby.host === this.you && !this.hosting) notify(t("live-now-host"));
        [this.#lobby, this.#draft] = [message.lobby, null];
        return;
      case "members":
        return this.#meet(message);
      case "phase":
        return this.#enter(message.phase);
      case "standings":
        this.#leaders = message.leaders;
        return;
      case "place":
        this.#place = message.standing;
        return;
      case "ice":
        this.frame = message.frame;
        return this.onFrame?.(message.frame);
      case "reactions":
        return this.#react(message.reactions);
      case "accepted":
      case "rejected":
        return this.#answered(message);
      case "record":
        this.records = [...this.records, message.record];
        return;
      case "refused":
        this.#draft = null;
        return notify(describeFailure(message.refusal), true);
    }
  }

  #welcome({ you, lobby, members, phase, answered, moves }: Message<"welcome">): void {
    const game = gameOf(phase);
    const isOn = phase.kind === "race" || phase.kind === "ice";
    const unsent = this.#moves.waiting.filter(
      (move) => move.game === game && move.number > answered,
    );
    if (!isOn && unsent.length > 0) notify(t("live-refused-late"), true);

    [this.you, this.#lobby, this.#draft, this.members] = [you, lobby, null, members];
    this.#enter(phase, false);
    if (!isOn) this.#moves.waiting = [];
    this.#moves.resume(game, answered, moves, Math.max(0, this.elapsedMs()));
    this.connected = true;
    this.revision += 1;
    this.#flush();
  }

  #enter(phase: Phase, fromItsStart = true): void {
    if (gameOf(phase) !== gameOf(this.phase)) {
      [this.#leaders, this.#place, this.kept] = [[], null, null];
      if (this.frame?.status.kind === "ended") this.frame = null;
      if (fromItsStart) this.#moves.resume(gameOf(phase));
      this.sending = false;
    }
    if (phase.kind === "countdown") this.#zero = performance.now() + phase.remainingMs;
    if (phase.kind === "race") this.#zero = performance.now() - phase.elapsedMs;
    this.phase = phase;
  }

  #meet({ changed, gone }: Message<"members">): void {
    const known = this.members.map(({ id }) => id);
    const others = this.members.filter(({ id }) => !changed.some((one) => one.id === id));
    this.members = [...others, ...changed]
      .filter(({ id }) => !gone.includes(id))
      .sort((one, other) => one.id - other.id);
    const newcomer = changed.find(({ id, role }) => !known.includes(id) && role !== "screen");
    if (newcomer && this.phase.kind === "lobby") {
      announce(t("live-joined", { name: this.nameOf(newcomer.id) }));
    }
  }

  #react(reactions: Reacted[]): void {
    this.reactions = [...this.reactions, ...reactions].slice(-MOST_REACTIONS);
    const fade = (): unknown =>
      (this.reactions = this.reactions.filter((one) => !reactions.includes(one)));
    setTimeout(fade, REACTION_MS);
  }

  #answered(message: Message<"accepted" | "rejected">): void {
    const refusal = message.kind === "rejected" ? message.refusal : null;
    if (refusal?.kind === "outOfOrder") this.#moves.rewind();
    else {
      const at = message.kind === "accepted" ? message.at : null;
      const move = this.#moves.answer(message.game, message.number, at);
      if (move && move.at !== at) this.revision += 1;
      if (move && refusal && !this.onRejected?.(refusal)) notify(describeFailure(refusal), true);
    }
    this.#flush();
  }
}

/** Its number in the room, or 0 in the lobby. */
export function gameOf(phase: Phase): number {
  return "game" in phase ? phase.game : 0;
}

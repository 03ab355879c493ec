import { on } from "svelte/events";
import type { Frame, Turn } from "../bindings/shared";
import { onAppEvent } from "./app-events.svelte";
import { keepAwake } from "./awake.svelte";
import { errorOf, RequestError, shell } from "./command";
import { reuse } from "./reuse";
import { showing } from "./showing.svelte";

type AnyFrame = Frame<unknown, unknown>;
type Send<F> = (turn: Turn) => Promise<F | null>;
export type Control = "look" | "pause" | "resume" | "quit";

/** The page was behind the game, and only needs to catch up. */
const OUTDATED = ["stale", "over", "paused", "timeUp"];

/** A frame's id says which game it is of, which its type can't. */
const narrow = <F extends AnyFrame>(frame: AnyFrame): F => frame as F;

/** Sends one of the requests that every game takes. */
export async function control<F extends AnyFrame>(name: Control, id: string): Promise<F> {
  return narrow(await shell(name, { id }));
}

/** A game in play. Requests may finish in any order, so it sends them one at a time. */
export class Session<F extends AnyFrame> {
  frame: F;
  /** Another tab has dropped the game. It counts as ended, but has no result. */
  gone = $state(false);
  #receivedAt = performance.now();
  #queue: Promise<unknown> = Promise.resolve();

  /** `report` tells the player of an error. Late and repeated moves never get there. */
  constructor(
    frame: F,
    private report: (caught: unknown) => void,
  ) {
    this.frame = $state.raw(frame);
  }

  get turn(): Turn {
    return { id: this.frame.id, number: this.frame.number };
  }

  get playing(): boolean {
    return this.frame.status.kind === "playing";
  }

  get paused(): boolean {
    return this.frame.status.kind === "paused";
  }

  get ended(): boolean {
    return this.frame.status.kind === "ended";
  }

  /** The time left, for display: the core decides when it is up. */
  remainingMs(): number | null {
    const { limitMs, elapsedMs } = this.frame;
    const since = this.playing ? performance.now() - this.#receivedAt : 0;
    return limitMs === null ? null : Math.max(0, limitMs - elapsedMs - since);
  }

  /**
   * Sends a move once those before it are answered, and gives its frame, or `null` if it failed.
   * `send` gets the latest turn. For a move that must apply to what the player saw, or count
   * once however often it is tapped, read `session.turn` at the tap and send that instead.
   * The frame is shown once `first` is done with it.
   */
  move(send: Send<F>, first?: (frame: F) => Promise<void>): Promise<F | null> {
    const sent = this.#queue.then(() =>
      this.#send(send, first).catch((caught) => this.#recover(caught)),
    );
    this.#queue = sent;
    return sent;
  }

  look = (): Promise<F | null> => this.move(this.#control("look"));
  pause = (): Promise<F | null> => this.move(this.#control("pause"));
  resume = (): Promise<F | null> => this.move(this.#control("resume"));
  quit = (): Promise<F | null> => this.move(this.#control("quit"));

  /**
   * Takes the frames that the core pushes, until the function that this gives is called. Each goes
   * to `present`, even if a later one is on show. `stalled` hears what the core couldn't save.
   */
  listen(present?: (frame: F) => void, stalled = this.report): () => void {
    const stops = [
      onAppEvent("frame", ({ frame }) => {
        if (frame.id !== this.frame.id) return;
        if (frame.number > this.frame.number) this.#show(narrow(frame));
        present?.(narrow(frame));
      }),
      onAppEvent("moveFailed", ({ id, error }) => {
        if (id === this.frame.id) stalled(new RequestError(error));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Call while the play screen is being made. It listens, and pauses when the app is left. */
  attach(...listeners: Parameters<Session<F>["listen"]>): void {
    const onVisibility = (): void => void (document.hidden ? this.pause() : this.look());
    // Another window in front costs a player nothing unless a clock runs.
    const onBlur = (): void => {
      if (this.frame.limitMs !== null) void this.pause();
    };
    $effect(() => this.listen(...listeners));
    $effect(() => on(document, "visibilitychange", onVisibility));
    $effect(() => on(window, "blur", onBlur));
    // A repair pauses the game and may set it back, and another tab may have played on.
    $effect(() => onAppEvent("repaired", this.look));
    $effect(() => onAppEvent("dataChanged", this.look));
    $effect(() => {
      showing.session = this;
      return () => (showing.session = null);
    });
    keepAwake(
      () => this.playing,
      () => this.frame,
    );
    if (document.hidden) onVisibility();
  }

  protected request(name: Control, id: string): Promise<F> {
    return control(name, id);
  }

  #control(name: Control): (turn: Turn) => Promise<F> {
    return async ({ id }) => (this.ended ? this.frame : this.request(name, id));
  }

  async #send(send: Send<F>, first?: (frame: F) => Promise<void>): Promise<F | null> {
    const before = this.frame;
    const reply = await send(this.turn);
    if (!reply) return null;
    const receivedAt = performance.now();
    if (first) await first(reply);
    // A reply that nothing overtook stands even with a lower number, as after a repair.
    if (this.frame === before || reply.number >= this.frame.number) this.#show(reply, receivedAt);
    return reply;
  }

  #show(frame: F, receivedAt = performance.now()): void {
    if (frame !== this.frame) this.#receivedAt = receivedAt;
    frame.view = reuse(this.frame.view, frame.view);
    frame.status = reuse(this.frame.status, frame.status);
    this.frame = frame;
  }

  async #recover(caught: unknown): Promise<null> {
    if (!OUTDATED.includes(errorOf(caught).kind)) this.#fail(caught);
    else await this.#send(this.#control("look")).catch((again: unknown) => this.#fail(again));
    return null;
  }

  #fail(caught: unknown): void {
    this.report(caught);
    if (errorOf(caught).kind !== "noSuchGame" || this.ended) return;
    // Or Back would go on trying to pause it, and never leave.
    this.frame = { ...this.frame, status: { kind: "ended", ending: "quit" } };
    this.gone = true;
  }
}

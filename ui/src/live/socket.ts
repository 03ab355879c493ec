// A line to a server's room, which mends itself.
import { on } from "svelte/events";
import type { ClientMessage, ServerMessage } from "../bindings/live";
import type { Failure } from "./api";
import { hello, type Line, type Listener, type Ticket } from "./line";

/** A page can't see a socket die, so it pings after this much silence, and gives up after as much again. */
const SILENCE_MS = 4000;
const LONGEST_WAIT_MS = 2000;
/** The refusals that end a connection without ending the player's place. */
const PASSING: Failure["kind"][] = ["tooFast", "tooSlow", "unavailable"];

/** It changes when a device sleeps, as `performance.now()` may stop meanwhile. */
const clockGap = (): number => Date.now() - performance.now();

export class Socket implements Line {
  #url: string;
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Tries since the last welcome. */
  #tries = 0;
  #welcomed = false;
  /** Sockets that said hello and were never welcomed. Such a hello may yet arrive. */
  #strays = 0;
  #gap = clockGap();
  #stops: (() => void)[];

  constructor(
    server: string,
    room: string,
    private listener: Listener,
  ) {
    this.#url = `${server.replace(/^http/i, "ws")}/v1/rooms/${room}/socket`;
    this.#stops = [
      on(window, "online", () => this.#redial(0)),
      on(document, "visibilitychange", () => document.hidden || this.#wake()),
    ];
    this.#after(0, () => this.#dial());
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
    this.#hangUp();
  }

  #dial(): void {
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // A secure page may not open a plain socket.
      return this.#fail({ kind: "insecure" });
    }
    this.#gap = clockGap();
    this.#socket.onopen = () => {
      this.#strays += 1;
      this.listener.opened();
    };
    this.#socket.onmessage = ({ data }) => this.#hear(String(data));
    this.#socket.onclose = () => this.#redial();
    this.#after(2 * SILENCE_MS, () => this.#redial());
  }

  #hear(json: string): void {
    const message = parse(json);
    if (!message) return this.#fail({ kind: "malformed" });
    if (message.kind === "closed") {
      const { kind } = message.refusal;
      // The player's own dead socket may still be counted, or take this one's place.
      const passes =
        PASSING.includes(kind) ||
        (kind === "tooManySockets" && this.#welcomed) ||
        (kind === "replaced" && this.#strays > 0);
      if (kind === "replaced") this.#strays -= 1;
      return passes ? this.#redial() : this.#fail(message.refusal);
    }
    if (message.kind === "welcome") {
      [this.#tries, this.#welcomed] = [0, true];
      this.#strays -= 1;
    }
    this.#after(SILENCE_MS, () => this.#probe());
    this.listener.heard(message);
  }

  #probe(): void {
    this.send({ kind: "ping" });
    this.#after(SILENCE_MS, () => this.#redial());
  }

  /** After a sleep, a new welcome also sets the race's clock right. */
  #wake(): void {
    if (!this.#socket || Math.abs(clockGap() - this.#gap) > 1000) this.#redial(0);
    else this.#probe();
  }

  /** The jitter keeps a restarted server from being called by everyone at once. */
  #redial(wait = Math.min(LONGEST_WAIT_MS, this.#tries * 500) * (1 - Math.random() / 2)): void {
    this.#hangUp();
    this.#tries += 1;
    this.#after(wait, () => this.#dial());
    this.listener.lost();
  }

  #fail(failure: Failure): void {
    this.close();
    this.listener.lost(failure);
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}

function parse(json: string): ServerMessage | null {
  try {
    const value: unknown = JSON.parse(json);
    return value instanceof Object && "kind" in value ? (value as ServerMessage) : null;
  } catch {
    return null;
  }
}

/** Makes a room, with `ticket` as its host's, and gives its code. */
export function makeRoom(server: string, ticket: Ticket): Promise<string | Failure> {
  return new Promise((resolve) => {
    const settle = (outcome: string | Failure): void => {
      socket.close();
      resolve(outcome);
    };
    const socket: Socket = new Socket(server, "new", {
      opened: () => socket.send(hello(ticket)),
      heard: (message) => message.kind === "welcome" && settle(message.code),
      lost: (failure) => settle(failure ?? { kind: "unreachable" }),
    });
  });
}

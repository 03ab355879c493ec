// One worker running the core, from its start until it is closed or fails.
import type { AppEvent } from "../bindings/shell";
import { save } from "./files";
import type { Failure, FromWorker, Request, ToWorker } from "./messages";

interface Waiting {
  resolve: (reply: unknown) => void;
  reject: (error: unknown) => void;
}

/** The addresses that lead to a game of Words. */
const WORDS = /^#\/(c\/ADJ|(d\/)?(words|hunt))/i;

declare global {
  interface Window {
    /** Started by `early.js`, and not yet taken. `null` tells it that it is too late. */
    earlyWorker?: Worker | null;
  }
}

/** Getting the games takes a moment, unless another tab has them. */
const TURN_MS = 60;
let onTaken = (): void => {};

/** Drawing the first screen would keep the early worker waiting to be told to open the games. */
export async function workerStarted(): Promise<void> {
  if (!window.earlyWorker) return;
  await new Promise<void>((started) => setTimeout((onTaken = started), TURN_MS));
}

function takeWorker(): Worker {
  onTaken();
  const worker = window.earlyWorker ?? new Worker(new URL("./worker.ts", import.meta.url));
  window.earlyWorker = null;
  return worker;
}

/** From the last worker that was closed, for the next. */
let unstored: string | undefined;

export class Core {
  readonly opened: Promise<Failure | null>;
  /** Resolves once the worker is gone. */
  readonly ended: Promise<void>;
  #worker = takeWorker();
  #waiting = new Map<number, Waiting>();
  #calls = 0;
  #end = (): void => {};

  constructor(persist: boolean, hear: (event: AppEvent) => void) {
    this.ended = new Promise((resolve) => (this.#end = resolve));
    this.opened = new Promise((open) => {
      this.#worker.onerror = () => open("notDownloaded");
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        switch (data.kind) {
          case "opened":
            if (!data.failure) unstored = undefined;
            return open(data.failure);
          case "reply":
            this.#waiting.get(data.id)?.[data.failed ? "reject" : "resolve"](JSON.parse(data.json));
            return void this.#waiting.delete(data.id);
          case "event":
            return hear(JSON.parse(data.json) as AppEvent);
          case "download":
            return save(data.name, data.file);
          case "panicked":
            open("other");
            return this.stop(data.detail);
          case "closed":
            unstored = data.unstored;
            return this.stop();
        }
      };
    });
    this.#post({ kind: "open", persist, forWords: WORDS.test(location.hash), unstored });
  }

  call(request: Request): Promise<unknown> {
    const id = ++this.#calls;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#post({ kind: "call", id, ...request });
    });
  }

  /** Pauses the game in play, and then stops. */
  close(): void {
    this.#post({ kind: "close" });
  }

  /** As a kill would, which loses nothing that was acknowledged. */
  stop(detail = "the core was stopped"): void {
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject({ kind: "internal", detail });
    this.#waiting.clear();
    this.#end();
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }
}

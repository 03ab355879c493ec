// A line to the room in this device's own core, where the opponents are computers.
import { on } from "svelte/events";
import type { ClientMessage } from "../bindings/live";
import { onAppEvent } from "../kit/app-events.svelte";
import { errorOf } from "../kit/command";
import { report } from "../kit/messages.svelte";
import { withPack } from "../packs/get";
import { call, type Failure } from "./api";
import type { Line, Listener } from "./line";

const RETRY_MS = 500;

/** Requests may overtake each other, and one visit's last must come before the next one's first. */
let queue: Promise<unknown> = Promise.resolve();

function stopClock(): void {
  queue = queue.then(() => call("live_offline_close")).catch(report);
}

/** The race's clock stops while the page is out of sight. */
export class Offline implements Line {
  #timer: ReturnType<typeof setTimeout>;
  #stops: (() => void)[];

  constructor(private listener: Listener) {
    this.#timer = setTimeout(this.#follow);
    this.#stops = [
      on(document, "visibilitychange", this.#follow),
      // The core may have been started again, as when another tab has had the games.
      onAppEvent("dataChanged", this.#follow),
      onAppEvent("live", ({ message }) => {
        if (message.kind !== "closed") return listener.heard(message);
        if (message.refusal.kind !== "unavailable") return this.#fail(message.refusal);
        listener.lost();
        clearTimeout(this.#timer);
        this.#timer = setTimeout(this.#follow, RETRY_MS);
      }),
    ];
  }

  send(message: ClientMessage): void {
    const request = async (): Promise<boolean> => !(await call("live_offline_send", { message }));
    queue = queue
      // If the pack is declined, the second try says what is missing.
      .then(async () => (await withPack(request)) ?? request())
      .catch((caught: unknown) => this.#fail({ kind: "core", error: errorOf(caught) }));
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
    stopClock();
  }

  #follow = (): void => {
    if (!document.hidden) return this.listener.opened();
    this.listener.lost();
    stopClock();
  };

  #fail(failure: Failure): void {
    this.close();
    this.listener.lost(failure);
  }
}

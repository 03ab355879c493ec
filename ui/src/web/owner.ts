// Runs the core while this tab is in view and has the games. A tab out of view lets go of them,
// since a phone will freeze it, and it then couldn't hand them to the tab that a link opens.
import type { AppError } from "../bindings/shared";
import type { AppEvent } from "../bindings/shell";
import { Core } from "./core";
import type { Failure, Request } from "./messages";
import { status } from "./status.svelte";
import { onAskedForTurn, takeTurn } from "./tabs";

/** The files of a worker that was just stopped may stay locked for a moment. */
const RETRY_MS = [50, 100, 200, 400, 800, 1600, 3200];
/** Long enough for the page to send what follows from a reply, such as a queued move or a pause. */
const QUIET_MS = 50;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Owner {
  #core: Promise<Core> | null = null;
  #running: Core | null = null;
  #inFlight = 0;
  #isAsked = false;
  #hasRun = false;
  #queueing = new AbortController();

  constructor(
    private hear: (event: AppEvent) => void,
    /** The core isn't fetched before this. */
    private gate: Promise<unknown>,
  ) {
    onAskedForTurn(() => {
      this.#isAsked = this.#core !== null;
      this.#giveWay();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#giveWay();
      else this.#reopen();
    });
    // A page that is kept for Back would hold the files while frozen.
    addEventListener("pagehide", () => {
      const core = this.#running;
      if (!core || !status.keeps) return;
      this.#running = this.#core = null;
      core.stop();
    });
    // The worker then starts while the page does.
    this.#reopen();
  }

  async call(request: Request): Promise<unknown> {
    const core = this.#running ?? (await this.#open());
    this.#inFlight += 1;
    return core.call(request).finally(() => {
      this.#inFlight -= 1;
      if (this.#isAsked || document.hidden) this.#giveWay();
    });
  }

  #open(): Promise<Core> {
    return (this.#core ??= this.#start().catch((error: unknown) => {
      this.#core = null;
      throw error;
    }));
  }

  /** So that its timers run, and the screen catches up. A failure shows at the next request. */
  #reopen(): void {
    this.#open().catch(() => {});
  }

  #giveWay(): void {
    this.#queueing.abort();
    void wait(QUIET_MS).then(() => {
      const [core, isAsked] = [this.#running, this.#isAsked];
      if (!core || !status.keeps || this.#inFlight > 0 || !(isAsked || document.hidden)) return;
      this.#running = this.#core = null;
      core.close();
      if (isAsked && !document.hidden) status.isElsewhere = true;
      this.#reopen();
    });
  }

  async #start(): Promise<Core> {
    await this.gate;
    const endTurn = await this.#turn();
    const core = await this.#launch().catch((error: unknown) => {
      endTurn();
      throw error;
    });
    this.#running = core;
    void core.ended.then(() => {
      endTurn();
      if (this.#running !== core) return;
      this.#running = this.#core = null;
      // It failed. Having the screen ask again might repeat that for ever.
      this.#hasRun = false;
    });
    if (!status.keeps) endTurn();
    if (this.#hasRun)
      for (const kind of ["dataChanged", "dateChanged"] as const) this.hear({ kind });
    this.#hasRun = true;
    if (this.#isAsked || document.hidden) this.#giveWay();
    return core;
  }

  async #turn(): Promise<() => void> {
    // Locks, like storage, are only for secure pages, and those that may keep site data.
    status.keeps &&= "locks" in navigator;
    while (status.keeps) {
      while (document.hidden) {
        await new Promise((seen) =>
          document.addEventListener("visibilitychange", seen, { once: true }),
        );
      }
      const { signal } = (this.#queueing = new AbortController());
      this.#isAsked = false;
      try {
        return await takeTurn(signal);
      } catch {
        status.keeps = signal.aborted;
      }
    }
    return () => {};
  }

  async #launch(): Promise<Core> {
    const delays = [...RETRY_MS];
    for (;;) {
      const core = new Core(status.keeps, this.hear);
      const failure = await core.opened;
      if (!failure) return core;
      core.stop();
      const delay = failure === "busy" ? delays.shift() : undefined;
      if (failure === "noStorage") status.keeps = false;
      else if (delay) await wait(delay);
      else throw errorFor(failure);
    }
  }
}

function errorFor(reason: Exclude<Failure, "noStorage">): AppError {
  return reason === "notDownloaded" ? { kind: reason } : { kind: "storage", reason, detail: "" };
}

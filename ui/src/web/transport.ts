// Carries requests to the core in its worker, but for those that only a page can answer.
import type { AppError, Frame } from "../bindings/shared";
import type { AppEvent, Haptic } from "../bindings/shell";
import type { Transport } from "../kit/transport";
import { onSpoken } from "../text/bundle.svelte";
import { choose } from "./files";
import { afterGame } from "./install";
import { onceRunning, onGameEnded } from "./memory";
import type { Request } from "./messages";
import { catchUpWithHost, keepOffline, updateNow } from "./offline";
import { Owner } from "./owner";
import { status } from "./status.svelte";

const PATTERNS: Record<Haptic, VibratePattern> = {
  tick: 5,
  tap: 12,
  thud: 35,
  success: [12, 60, 25],
  failure: [30, 50, 30, 50, 30],
};

let listener: (event: AppEvent) => void = () => {};
let whileWanted = "";
let lastPlayed: string | undefined;
let hasAnswered = false;

const owner = new Owner((event) => {
  if (event.kind === "frame") notice(event.frame);
  listener(event);
}, firstScreen());

export const transport: Transport = {
  subscribe: async (heard) => (listener = heard),

  async call(name, args) {
    const request = { name, args: JSON.stringify(args) };
    switch (name) {
      case "vibrate":
        return "vibrate" in navigator && navigator.vibrate(PATTERNS[args.kind as Haptic]);
      case "lock_portrait":
        // Only an installed or full-screen page may, and Safari never.
        return args.locked ? screen.orientation.lock("portrait") : screen.orientation.unlock();
      case "data_cancel":
        return URL.revokeObjectURL(whileWanted);
      case "data_import":
      case "packs_add_file": {
        const file = await choose();
        return file ? job({ ...request, file }) : null;
      }
      case "data_export":
      case "data_bring_back":
        return job(request);
      default:
        return send(request);
    }
  },
};

function job(request: Request): Promise<unknown> {
  whileWanted = URL.createObjectURL(new Blob());
  return send({ ...request, whileWanted });
}

async function send(request: Request): Promise<unknown> {
  try {
    const reply = await owner.call(request);
    if (!hasAnswered) {
      hasAnswered = true;
      keepOffline();
      onceRunning();
    }
    // Nothing may cover a room's result, or the rematch.
    if (status.keeps || !request.name.startsWith("live_")) notice(reply);
    return reply;
  } catch (caught) {
    const error = caught as AppError;
    if (error.kind === "notDownloaded") void catchUpWithHost();
    if (error.kind === "storage" && error.reason === "tooNew") void updateNow();
    throw error;
  }
}

/** Sees a game end, as against an old one being looked at. */
function notice(reply: unknown): void {
  const { id, status: state } = (reply ?? {}) as Partial<Frame<unknown, unknown>>;
  if (!id || !state) return;
  if (state.kind !== "ended") lastPlayed = id;
  else if (id === lastPlayed) {
    lastPlayed = undefined;
    if (status.keeps) afterGame();
    else onGameEnded(() => lastPlayed !== undefined);
  }
}

/** On a first visit to Home, the core's megabyte would hold up the screen. */
async function firstScreen(): Promise<void> {
  if (location.hash.length > 2 || navigator.serviceWorker?.controller) return;
  await new Promise<void>(onSpoken);
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
}

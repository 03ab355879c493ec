// One tab at a time has the games.
import { status } from "./status.svelte";

const NAME = `adjoin ${new URL(".", location.href).pathname}`;
/** A tab that was just left or reloaded lets go sooner than this. */
const PATIENCE_MS = 1000;

const others = new BroadcastChannel(NAME);

/** Waits for this tab's turn, unless `signal` aborts. It lasts until what this gives is called. */
export function takeTurn(signal: AbortSignal): Promise<() => void> {
  const timer = setTimeout(() => (status.isElsewhere = true), PATIENCE_MS);
  return new Promise<() => void>((resolve, reject) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(() => release()));
    navigator.locks.request(NAME, { signal }, hold).catch(reject);
  }).finally(() => {
    clearTimeout(timer);
    status.isElsewhere = false;
  });
}

/** Asks every other tab to end its turn, or go to the back of the queue. */
export function askForTurn(): void {
  others.postMessage(null);
}

export function onAskedForTurn(giveWay: () => void): void {
  others.onmessage = giveWay;
}

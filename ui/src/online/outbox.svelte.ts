// Sends the scores that wait, and tells the player what became of them. The home screen loads
// this, so it fetches its text only when there is news.
import type { Commands, Parcel } from "../bindings/online";
import { client } from "../kit/command";
import { notify } from "../kit/messages.svelte";

const call = client<Commands>();
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 600_000;
/** As long as a message stays up. */
const READING_MS = 7_000;

/** Counts the answers that have come, so that whatever shows a rank can load again. */
export const answers = $state({ count: 0 });

let timer: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();

/** Tries now, and then less and less often for as long as something waits. */
export function sendWaiting(wait = FIRST_WAIT_MS): void {
  queue = queue.then(async () => {
    clearTimeout(timer);
    if (document.hidden) return;
    try {
      const { waiting, news } = await call("online_send_waiting");
      // One message at a time, and bad news first.
      const next = news.find(({ delivery }) => delivery.kind === "refused") ?? news[0];
      if (next) await tell(next);
      if (news.length > 1) timer = setTimeout(() => sendWaiting(), READING_MS);
      else if (waiting > 0) sendLater(wait);
    } catch {
      // Storage is failing, which the screen in use reports. What waits is still on disk.
      sendLater(wait);
    }
  });
}

export function sendLater(wait = FIRST_WAIT_MS): void {
  clearTimeout(timer);
  timer = setTimeout(() => sendWaiting(Math.min(wait * 2, LONGEST_WAIT_MS)), wait);
}

async function tell(parcel: Parcel): Promise<void> {
  const { text } = await import("../text/online");
  if (document.hidden) return;
  notify(text.news(parcel), parcel.delivery.kind === "refused");
  await call("online_mark_told", { id: parcel.id });
  answers.count++;
}

/** Call once, when the app starts. */
export function watch(): void {
  addEventListener("online", () => sendWaiting());
  document.addEventListener("visibilitychange", () => sendWaiting());
  sendWaiting();
}

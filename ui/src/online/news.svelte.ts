// Tells the player what became of the scores that waited. The home screen loads this, so it
// fetches its text only when there is news.
import type { Commands } from "../bindings/online";
import { onAppEvent } from "../kit/app-events.svelte";
import { client } from "../kit/command";
import { notify } from "../kit/messages.svelte";

const call = client<Commands>();
/** As long as a message stays up. */
const READING_MS = 7_000;

/** Counts the answers that have come, so that whatever shows a rank can load again. */
export const answers = $state({ count: 0 });

let queue = Promise.resolve();

/** Storage is failing, which the screen in use reports. Scores and news are still on disk. */
const carryOn = (): void => {};

/** Has the core try the scores that wait now, and not when its back-off ends. */
export function sendWaiting(): void {
  call("online_send_waiting").catch(carryOn);
}

export function tellNews(): void {
  queue = queue.then(tellEach).catch(carryOn);
}

/** One message at a time, and bad news first. */
async function tellEach(): Promise<void> {
  const news = await call("online_news");
  const next = news.find(({ delivery }) => delivery.kind === "refused") ?? news[0];
  if (!next) return;
  const { describeNews } = await import("./wording");
  if (document.hidden) return;
  notify(describeNews(next), next.delivery.kind === "refused");
  await call("online_mark_told", { id: next.id });
  answers.count++;
  // Answers that come meanwhile wait their turn too.
  await new Promise((read) => setTimeout(read, READING_MS));
  if (news.length > 1) tellNews();
}

/** Call once, when the app starts. */
export function followNews(): void {
  addEventListener("online", sendWaiting);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    sendWaiting();
    tellNews();
  });
  onAppEvent("answered", tellNews);
  tellNews();
}

// The service worker, which holds one whole version of the build. A newer one is fetched beside it,
// and takes over when the player says so on Home, or when every tab has closed.
import { showing } from "../kit/showing.svelte";
import { language } from "../text";
import { addressOf } from "../text/address";
import { onSpoken } from "../text/bundle.svelte";
import { PARTS } from "../text/languages";
import { status } from "./status.svelte";

/** It fetches everything, so it waits for what the first game needs. */
const HEAD_START_MS = 4000;
/** On a later visit it only looks for an update, once the first screens are up. */
const OPENING_MS = 1500;
/** A first tap fetches the music, and Chrome keeps a worker that is asked for a file as it stops. */
const SETTLE_MS = 400;

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

export function keepOffline(): void {
  if (!workers) return;
  onSpoken(keepText);
  registerAfter(workers.controller ? OPENING_MS : HEAD_START_MS);
}

/** Until the browser holds the build, since the line may drop before or while it is fetched. */
function registerAfter(wait: number): void {
  const attempt = async (): Promise<void> => {
    clearTimeout(timer);
    removeEventListener("online", attempt);
    const registration = await register().catch(() => null);
    // Ever more slowly, since the cause may be a lasting one.
    if (!registration?.active) registerAfter(2 * wait);
  };
  const timer = setTimeout(attempt, wait);
  addEventListener("online", attempt);
}

/** For a build that can't go on, such as one that is older than the stored games. */
export async function updateNow(): Promise<void> {
  isUrgent = true;
  await register().then(
    (registration) => registration?.update(),
    () => {},
  );
}

/** For a file that failed to load: the host may have replaced the build that this page is from. */
export async function catchUpWithHost(): Promise<void> {
  const own = document.querySelector("script[type=module]")?.getAttribute("src");
  const page = await fetch(".", { cache: "no-cache" }).catch(() => null);
  const isReplaced = own && page?.ok && !(await page.text()).includes(own);
  // A reload would lose games that are only in memory.
  if (isReplaced && status.keeps && !showing.isPlaying) location.reload();
}

/** The messages in the screens' language, and no other. `text-worker.js` answers from this cache. */
async function keepText(): Promise<void> {
  const urls = PARTS.map((part) => addressOf(language(), part));
  try {
    const cache = await caches.open("adjoin-text");
    await Promise.all(urls.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
  } catch {
    // The next visit tries again.
  }
}

let isUrgent = false;

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  await keepText();
  const registration = await workers?.register("sw.js");
  if (!workers || !registration) return;

  const offer = (): void => {
    const { waiting, active } = registration;
    if (!waiting || !active || !status.keeps) return;
    status.update = () =>
      setTimeout(() => waiting.postMessage({ type: "SKIP_WAITING" }), SETTLE_MS);
    if (isUrgent) status.update();
  };
  registration.onupdatefound = () =>
    registration.installing?.addEventListener("statechange", offer);
  registration.installing?.addEventListener("statechange", offer);
  offer();

  // The old version's files are gone. Only the tab that has the games can have asked for this.
  let hadOne = workers.controller !== null;
  workers.oncontrollerchange = () => (hadOne ? location.reload() : (hadOne = true));
  return registration;
}

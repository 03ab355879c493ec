// Starts the core's worker and fetches Home's messages, while the page's main script is on its way.
/* global TEXT, WORKER */

// Not on a first visit to Home, where `transport.ts` waits for the screen.
const isWanted = location.hash.length > 2 || navigator.serviceWorker?.controller;
if (isWanted && window.earlyWorker === undefined) {
  window.earlyWorker = new Worker(WORKER);
  // The page then starts its own, and deals with a failure.
  window.earlyWorker.onerror = () => (window.earlyWorker = null);
}

let chosen = null;
try {
  chosen = localStorage.getItem(TEXT.remembered);
} catch {
  // A browser that stores nothing throws.
}
const codes = [chosen, ...navigator.languages].map((tag) => tag?.split("-")[0]);
const language = codes.find((code) => TEXT.languages.includes(code)) ?? "en";
// The page asks for the same file, and deals with a failure.
import(`../${TEXT.folder}/${language}/start.js`).catch(() => {});

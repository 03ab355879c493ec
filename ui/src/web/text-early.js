// Fetches Home's messages while the page's main script is still on its way.
/* global TEXT */
let chosen = null;
try {
  chosen = localStorage.getItem(TEXT.remembered);
} catch {
  // A browser that stores nothing throws.
}
const codes = [chosen, ...navigator.languages].map((tag) => tag?.split("-")[0]);
const language = codes.find((code) => TEXT.languages.includes(code)) ?? "en";
// The page asks for the same file, and deals with a failure.
import(`./${language}/start.js`).catch(() => {});

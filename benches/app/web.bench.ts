// The browser build on a slow line and processor, beside the same at full speed.
import { setTimeout as sleep } from "node:timers/promises";
import { Gestures } from "../../tests/browser/rig/gestures";
import { Player, test } from "../../tests/browser/words";
import { challenge, FAST, SLOW, withBrowser } from "./site";
import { slowDown } from "./slow";
import { quantile, quantiles, row } from "./table";

const VISITS = 5;
/** For each first visit. */
const LATER_VISITS = 3;

/** Runs in the page, as a player who takes no time: to Home, or with `word` to that word's score. */
function hurry(word) {
  const button = (name) =>
    [...document.querySelectorAll("button")].find((one) => name.test(one.textContent));
  const steps = word
    ? [
        () => !!button(/Accept the challenge/) && !button(/Accept the challenge/).click(),
        () => {
          if (!document.querySelector("[role=gridcell]")) return false;
          for (const key of [...word, "Enter"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          }
          return true;
        },
        () => /[1-9]/.test(document.querySelector(".score strong").textContent),
      ]
    : [() => button(/Destructo-Block/)];
  window.arrived = new Promise((resolve) => {
    const drawn = () => resolve([performance.now(), performance.timeOrigin + performance.now()]);
    let frame = 0;
    const look = () => {
      frame = 0;
      if (!steps[0]?.()) return;
      steps.shift();
      if (steps.length === 0) setTimeout(drawn);
    };
    // Looking in every frame would itself keep a slow processor busy.
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => (frame ||= requestAnimationFrame(look))).observe(document, changes);
  });
}

async function visit({ page, line, slowly }, address, word) {
  const script = await page.addInitScript(hurry, word);
  const before = line.bytesBy(Infinity);
  const [ms, at] = await slowly(async () => {
    await page.goto(address, { waitUntil: "commit" });
    return page.evaluate(() => window.arrived);
  });
  await script.dispose();
  return { ms, bytes: line.bytesBy(at) - before };
}

test("web: visits", async ({ app, player }) => {
  const link = (browser, { code, words }) =>
    visit(browser, `${browser.site}#/c/${code}`, words[0].word);
  const results = [SLOW, FAST].map((speed) => ({ speed, home: [], link: [], later: [] }));
  for (let count = 0; count < VISITS; count++) {
    // Some boards take ten times as long to deal as others.
    const [first, later] = [await challenge({ app, player }), []];
    while (later.length < LATER_VISITS) later.push(await challenge({ app, player }));
    for (const result of results) {
      await withBrowser(app, result.speed, async (browser) => {
        result.home.push(await visit(browser, browser.site));
      });
      await withBrowser(app, result.speed, async (browser) => {
        const { page, line } = browser;
        result.link.push(await link(browser, first));
        line.speed = FAST;
        for (const next of later) {
          await new Player(new Gestures(page)).quit();
          await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
            timeout: 90_000,
          });
          // The result is read, and meanwhile the word tables are kept.
          await sleep(3000);
          await page.goto("about:blank");
          line.close();
          result.later.push(await link(browser, next));
        }
      });
    }
  }
  const figures = (kind) =>
    results.map((result) => {
      const median = (key) =>
        quantile(
          result[kind].map((one) => one[key]),
          0.5,
        );
      return `${(median("ms") / 1000).toFixed(2)} s, ${(median("bytes") / 1000).toFixed(0)} KB`;
    });
  row("Home usable, first visit", ...figures("home"), "2 s, 150 KB");
  row("From a link to the first word, first visit", ...figures("link"), "10 s, 1,500 KB");
  row("The same on a later visit, with the line cut", ...figures("later"), "1.5 s");
});

test.describe(() => {
  test.use({ build: "web", serviceWorkers: "block" });

  test("web: deals", async ({ app }) => {
    const start = { kind: "chosen", choice: { ruleSet: "hunt", size: "large" } };
    const deal = () => app.page.evaluate(timeRequests, JSON.stringify({ start, replace: true }));
    await app.call("words_start", { start, replace: true });
    const speedUp = await slowDown(app.page.context(), SLOW.rate);
    const slow = await deal().finally(speedUp);
    const summary = (times) => quantiles(times, 0.5, 1);
    row("Starting a large Hunt, median / worst", summary(slow), summary(await deal()), "200 ms");
  });
});

/** Runs in the page. */
async function timeRequests(args) {
  const times = [];
  while (times.length < 200) {
    const began = performance.now();
    if (JSON.parse(await window.callCore("words_start", args)).failed) throw new Error("no deal");
    times.push(performance.now() - began);
  }
  return times;
}

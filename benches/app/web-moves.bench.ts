// Words dragged in the browser build, taking turns with a bare page that has the same core.
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inTarget } from "../../scripts/system.js";
import { Gestures } from "../../tests/browser/rig/gestures";
import { expect, Player, test } from "../../tests/browser/words";
import { freeHand } from "./hand";
import { challenge, FAST, SLOW, withBrowser } from "./site";
import { stolenTicks } from "./slow";
import { quantiles, row } from "./table";

/** On one page, whose heap then fills and is collected as in a long sitting. */
const GAMES = 4;
const WORDS_A_GAME = 50;
/** The host's speed drifts, so the two pages take turns of this many. */
const TURN = 5;
const SIZE = 7;

const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <style>
    main { display: grid; grid-template-columns: repeat(${SIZE}, 1fr); gap: 4px; touch-action: none }
    i { height: 50px; border-radius: 9px; background: #eee; font-size: 28px }
    .chosen { background: gold }
  </style>
  <p class="score"><strong>0</strong></p>
  <main>${'<i role="gridcell">A</i>'.repeat(SIZE * SIZE)}</main>`;

/** Runs in the bare page: has each dragged word stored, and then draws the least that it could. */
async function playBarely(script) {
  const worker = new Worker(script);
  const ask = (message) =>
    new Promise((answer) => {
      worker.onmessage = ({ data }) => data.kind !== "event" && answer(data);
      worker.postMessage(message);
    });
  const call = async (name, args) =>
    JSON.parse((await ask({ kind: "call", id: 1, name, args: JSON.stringify(args) })).json);
  const { failure } = await ask({ kind: "open", persist: true, forWords: true });
  if (failure) throw new Error(failure);
  let frame;
  window.begin = async (text) => {
    frame = await call("words_start", { start: { kind: "challenge", text }, replace: true });
    document.querySelector("strong").textContent = frame.view.score;
  };

  const [tiles, path] = [[...document.querySelectorAll("i")], new Set()];
  const choose = ({ clientX, clientY }) => {
    const tile = document.elementFromPoint(clientX, clientY);
    const { x, y, width, height } = tile.getBoundingClientRect();
    // A diagonal passes the corners of two others.
    if (Math.hypot(clientX - x - width / 2, clientY - y - height / 2) > 18) return;
    if (!tiles.includes(tile)) return;
    tile.className = "chosen";
    path.add(tiles.indexOf(tile));
  };
  addEventListener("pointerdown", choose);
  addEventListener("pointermove", choose);
  addEventListener("pointerup", async () => {
    const word = [...path];
    path.clear();
    const { id, number } = frame;
    frame = await call("words_submit", { turn: { id, number }, path: word });
    document.querySelector("strong").textContent = frame.view.score;
    for (const tile of word) tiles[tile].className = "";
  });
}

/** Runs in the page: times each lifted finger until the frame after the score has changed. */
function timeMoves() {
  let lifted, score, shown;
  window.times = [];
  const watcher = new MutationObserver(() => {
    // The bare page starts each game with a score of 0.
    if (shown === (shown = score.textContent) || shown === "0") return;
    const { timeStamp, pointerType } = lifted;
    const drawn = () => pointerType === "touch" && window.times.push(performance.now() - timeStamp);
    // Ahead of the page's own timers, which start the flourishes of the next frame.
    requestAnimationFrame(() => scheduler.postTask(drawn, { priority: "user-blocking" }));
  });
  addEventListener("pointerup", (event) => (lifted = event), true);
  window.watchScore = () => {
    score = document.querySelector(".score");
    shown = score.textContent;
    watcher.observe(score, { subtree: true, childList: true, characterData: true });
  };
}

/** Runs in the worker, to show how much slower it really is. */
function spin() {
  const began = performance.now();
  // A loop of script would time whichever compiler had got to it.
  const numbers = new Uint32Array(16_384);
  for (let count = 0; count < 200; count++) crypto.getRandomValues(numbers).sort();
  return performance.now() - began;
}

/** Gives a function that starts a challenge, as `openBare` does. */
async function openAdjoin({ page, site }) {
  const hands = new Player(new Gestures(page));
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return async (code) => {
    if (await page.getByRole("grid").count()) {
      await hands.quit();
      await page.waitForURL(/result/);
    }
    await page.goto(`${site}#/c/${code}`);
    await hands.app.tap("Accept the challenge");
    await hands.ready();
  };
}

async function openBare({ page, site }) {
  const worker = readdirSync(inTarget("web/assets")).find((name) => /^worker-.*js$/.test(name));
  await page.route("**/bare", (route) =>
    route.fulfill({ contentType: "text/html", body: BARE_PAGE }),
  );
  await page.goto(`${site}bare`);
  await page.evaluate(playBarely, `assets/${worker}`);
  return (code) => page.evaluate((text) => window.begin(text), code);
}

/** One page's games, and the times of their moves. */
async function seat(browser, open) {
  const { page, profile, slowly } = browser;
  const begin = await open(browser);
  await page.evaluate(timeMoves);
  const undisturbed = [];
  let drag, points;
  return {
    async begin(code) {
      await begin(code);
      await page.evaluate(() => window.watchScore());
      // A tap from DevTools turns the last hand back into a mouse.
      drag = await freeHand(profile);
      points = await new Player(new Gestures(page)).points([...Array(SIZE * SIZE).keys()]);
    },
    play: (words) =>
      slowly(async () => {
        for (const { path } of words) {
          const stolen = stolenTicks();
          await drag(path.map((tile) => points[tile]));
          await sleep(200);
          undisturbed.push(stolenTicks() === stolen);
        }
        // The last word's flourishes would go on into the other page's turn.
        await sleep(600);
      }),
    times: () => page.evaluate(() => window.times),
    undisturbed,
  };
}

async function measure(adjoin, bare, boards) {
  const seats = [await seat(bare, openBare), await seat(adjoin, openAdjoin)];
  const spun = [];
  let played = 0;
  for (const { code, words } of boards) {
    for (const { begin } of seats) await begin(code);
    for (let at = 0; at < WORDS_A_GAME; at += TURN) {
      for (const { play } of seats) await play(words.slice(at, at + TURN));
      played += TURN;
      for (const { times } of seats) expect(await times()).toHaveLength(played);
    }
    for (let count = 0; count < 3; count++) {
      spun.push(await adjoin.slowly(() => adjoin.page.workers()[0].evaluate(spin)));
    }
  }
  const [bareTimes, times] = await Promise.all(seats.map((one) => one.times()));
  const calmTimes = times.filter((_, word) => seats[1].undisturbed[word]);
  return { times, bareTimes, calmTimes, spun };
}

test("web: moves", async ({ app, player }) => {
  test.slow();
  const boards = [];
  while (boards.length < GAMES) {
    boards.push(await challenge({ app, player }, { size: SIZE, minutes: 5 }));
  }
  const results = [];
  for (const [speed, games] of [
    [{ ...FAST, rate: SLOW.rate }, boards],
    [FAST, boards.slice(0, 1)],
  ]) {
    await withBrowser(app, speed, (adjoin) =>
      withBrowser(app, speed, async (bare) => results.push(await measure(adjoin, bare, games))),
    );
  }
  const summary = (kind) => results.map((result) => quantiles(result[kind], 0.5, 0.9, 0.99));
  row(
    "A move, from finger to stored and drawn, median / p90 / p99",
    ...summary("times"),
    "p99 50 ms",
  );
  row("The same on a bare page", ...summary("bareTimes"));
  const calm = summary("calmTimes").map((ms, at) => `${ms}, ${results[at].calmTimes.length} words`);
  row("Adjoin's words during which the host took no time from this machine", ...calm);
  const spun = results.map(({ spun }) => quantiles(spun, 0.5));
  row("A fixed loop in the core's worker", ...spun, "4×");
});

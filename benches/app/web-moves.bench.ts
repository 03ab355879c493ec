// Words dragged in the browser build, taking turns with a bare page that has the same core.
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inTarget } from "../../scripts/system.js";
import { Gestures } from "../../tests/browser/rig/gestures";
import { expect, Player, test } from "../../tests/browser/words";
import { freeHand } from "./hand";
import { challenge, FAST, SLOW, withBrowser } from "./site";
import { quantiles, row } from "./table";

const MOVES = 100;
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
async function playBarely({ script, code }) {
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
  const start = { kind: "challenge", text: code };
  let frame = await call("words_start", { start, replace: true });

  const [tiles, path] = [[...document.querySelectorAll("i")], new Set()];
  const choose = ({ clientX, clientY }) => {
    const tile = document.elementFromPoint(clientX, clientY);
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
  let lifted;
  window.times = [];
  addEventListener("pointerup", (event) => (lifted = event), true);
  const drawn = () =>
    lifted.pointerType === "touch" && window.times.push(performance.now() - lifted.timeStamp);
  const changes = { subtree: true, childList: true, characterData: true };
  const score = () => document.querySelector(".score strong").textContent;
  let shown = score();
  new MutationObserver(() => {
    if (shown === (shown = score())) return;
    // Ahead of the page's own timers, which start the flourishes of the next frame.
    requestAnimationFrame(() => scheduler.postTask(drawn, { priority: "user-blocking" }));
  }).observe(document.body, changes);
}

/** Runs in the worker, to show how much slower it really is. */
function spin() {
  const began = performance.now();
  // A loop of script would time whichever compiler had got to it.
  const numbers = new Uint32Array(16_384);
  for (let count = 0; count < 200; count++) crypto.getRandomValues(numbers).sort();
  return performance.now() - began;
}

async function openAdjoin({ page, site }, code) {
  const hands = new Player(new Gestures(page));
  await page.goto(`${site}#/c/${code}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await hands.app.tap("Accept the challenge");
  await hands.ready();
}

async function openBare({ page, site }, code) {
  const worker = readdirSync(inTarget("web/assets")).find((name) => /^worker-.*js$/.test(name));
  await page.route("**/bare", (route) =>
    route.fulfill({ contentType: "text/html", body: BARE_PAGE }),
  );
  await page.goto(`${site}bare`);
  await page.evaluate(playBarely, { script: `assets/${worker}`, code });
}

/** Gives a function that plays some words, and gives their times. */
async function timedHand({ page, slowly }) {
  await page.evaluate(timeMoves);
  const points = await new Player(new Gestures(page)).points([...Array(SIZE * SIZE).keys()]);
  const drag = await freeHand(page);
  return (words) =>
    slowly(async () => {
      for (const { path } of words) {
        await drag(path.map((tile) => points[tile]));
        await sleep(200);
      }
      // The last word's flourishes would go on into the other page's turn.
      await sleep(800);
      return page.evaluate(() => window.times.splice(0));
    });
}

async function measure(adjoin, bare, { code, words }) {
  await openBare(bare, code);
  await openAdjoin(adjoin, code);
  const [play, playBare] = [await timedHand(adjoin), await timedHand(bare)];
  const [times, bareTimes] = [[], []];
  for (let at = 0; at < MOVES; at += TURN) {
    times.push(...(await play(words.slice(at, at + TURN))));
    bareTimes.push(...(await playBare(words.slice(at, at + TURN))));
  }
  expect([times.length, bareTimes.length]).toEqual([MOVES, MOVES]);
  const spun = await adjoin.slowly(() => adjoin.page.workers()[0].evaluate(spin));
  return { times, bareTimes, spun };
}

test("web: moves", async ({ app, player }) => {
  const board = await challenge({ app, player }, { size: SIZE, minutes: 5 });
  expect(board.words.length).toBeGreaterThanOrEqual(MOVES);
  const results = [];
  for (const speed of [{ ...FAST, rate: SLOW.rate }, FAST]) {
    await withBrowser(app, speed, (adjoin) =>
      withBrowser(app, speed, async (bare) => results.push(await measure(adjoin, bare, board))),
    );
  }
  const summary = (kind) => results.map((result) => quantiles(result[kind], 0.5, 0.99));
  row("A move, from finger to stored and drawn, median / p99", ...summary("times"), "p99 50 ms");
  row("The same on a bare page", ...summary("bareTimes"));
  const spun = results.map(({ spun }) => `${spun.toFixed(0)} ms`);
  row("A fixed loop in the core's worker", ...spun, "4×");
});

// A move's time from the page to the disk and back. ADJOIN_BASELINE names a build to compare with,
// which may be an old one, so this sends only requests that every version has.
import { test } from "@playwright/test";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { built } from "../../scripts/system.js";
import { quantile, row } from "./table";
import { prepare, withWindow } from "./windows";

const GAMES = 10;
const WORDS_A_GAME = 200;
/** Short turns spread any other load on the machine over both builds. */
const WORDS_A_TURN = 20;
const { ADJOIN_BINARY = built("release/adjoin"), ADJOIN_BASELINE } = process.env;

test("moves", async () => {
  const binaries = [ADJOIN_BINARY, ADJOIN_BASELINE].filter(Boolean).map((path) => resolve(path));
  for (const path of binaries) if (!existsSync(path)) throw new Error(`${path} doesn't exist`);
  const builds = await withBuilds(binaries, measure);

  const figures = (kind) => builds.map((build) => summary(build[kind]));
  const [move, oldMove] = figures("moves");
  row("A move, median / p99 / mean", move, oldMove, "p99 4 ms");
  row("A request that does nothing, the same", ...figures("bare"));
});

/** Has them all open at once. */
function withBuilds([binary, ...rest], work, open = []) {
  if (!binary) return work(open);
  return withWindow(binary, (app) => withBuilds(rest, work, [...open, app]));
}

async function measure(apps) {
  for (const app of apps) await prepare(app, {});
  const builds = apps.map((app) => ({ app, moves: [], bare: [] }));
  const order = [...builds];
  for (let game = 0; game < GAMES; game++) {
    for (const app of apps) await app.evaluate(startGame);
    for (let played = 0; played < WORDS_A_GAME; played += WORDS_A_TURN) {
      for (const { app, moves, bare } of order.reverse()) {
        const times = await app.evaluate(timeWords, WORDS_A_TURN);
        moves.push(...times.moves);
        bare.push(...times.bare);
      }
    }
  }
  return builds;
}

/** WebKit's clock gives whole milliseconds, so only the mean shows a smaller difference. */
function summary(times) {
  const mean = times.reduce((a, b) => a + b) / times.length;
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(0));
  return `${median} / ${p99} / ${mean.toFixed(2)} ms`;
}

/** Runs in the page. */
async function startGame() {
  const { invoke } = window.__TAURI_INTERNALS__;
  const start = { kind: "preferred", ruleSet: "classic" };
  const frame = await invoke("words_start", { start, replace: true });
  const letters = frame.view.grid.letters.map((tile) => tile[0]).join("");
  const { words } = await invoke("words_solve", { letters });
  window.benchmark = { frame, words };
}

/** Runs in the page: the game's next words, each followed by a request that does nothing. */
async function timeWords(count) {
  const game = window.benchmark;
  const times = { moves: [], bare: [] };
  const timed = async (kind, ...call) => {
    const began = performance.now();
    const reply = await window.__TAURI_INTERNALS__.invoke(...call);
    times[kind].push(performance.now() - began);
    return reply;
  };
  for (const { word, path } of game.words.splice(0, count)) {
    const { id, number, view } = game.frame;
    game.frame = await timed("moves", "words_submit", { turn: { id, number }, path });
    if (game.frame.view.score <= view.score) throw new Error(`${word} scored nothing`);
    await timed("bare", "version");
  }
  return times;
}

// The real window in use: memory, idling, and the time that a move takes.
import { test } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { built } from "../../scripts/system.js";
import { Window } from "../../tests/desktop/window";
import { cpuMs, megabytes, NO_GL, processesOn } from "./processes";
import { quantile, ratioRow, row } from "./table";

const MOVES = 1000;

/** One at a time, or they would share the libraries' pages and each look smaller. */
async function within(name, work, env = {}) {
  const app = new Window(mkdtempSync(join(tmpdir(), "adjoin-bench-")), built(`release/${name}`));
  app.env = env;
  try {
    await app.open();
    await app.expectText(/Empty|Statistics/);
    return await work(app);
  } finally {
    await app.close();
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Starts again with these settings, and with Classic on a rich 8×8 board. */
async function prepare(app, changes) {
  await app.call("set_preferences", { changes });
  const weights = await app.call("words_english_weights");
  await app.call("words_set_preferences", { changes: { size: 8, weights, introduced: true } });
  await app.restart();
}

async function memoryInPlay(app) {
  await prepare(app, {});
  await app.press("Words", "Play");
  await app.middle('[data-tile="63"]');
  const letters = await app.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.textContent.trim()[0]),
  );
  const { words } = await app.call("words_solve", { letters: letters.join("").toLowerCase() });
  for (const { word, path } of words.slice(0, 10)) {
    const points = [];
    for (const tile of path) points.push(await app.middle(`[data-tile="${tile}"]`));
    await app.drag(points);
    await app.expectText(new RegExp(`\\b${word} \\+`), "section");
  }
  return memory(app);
}

async function memory(app) {
  await sleep(3000);
  return megabytes(processesOn(app.folder));
}

async function idleShare(app) {
  await sleep(10_000);
  const pids = processesOn(app.folder);
  const before = cpuMs(pids);
  await sleep(10_000);
  return `${((cpuMs(pids) - before) / 100).toFixed(1)}%`;
}

test("memory", async () => {
  const empty = await within("empty-window", memory);
  const plain = await within("empty-window", memory, NO_GL);
  const ours = await within("adjoin", memoryInPlay);
  ratioRow("Memory in an 8×8 game", ours, empty, "MB", "1.3×");
  ratioRow("The same, beside the window without OpenGL", ours, plain, "MB");
});

test("idling", async () => {
  const ours = await within("adjoin", async (app) => {
    await prepare(app, { musicVolume: 0 });
    await app.press("Words");
    return idleShare(app);
  });
  row("CPU on a menu, music off", ours, await within("empty-window", idleShare), "none");
});

test("moves", async () => {
  const [moves, bare] = [[], []];
  await within("adjoin", async (app) => {
    await prepare(app, {});
    while (moves.length < MOVES) {
      const times = await app.evaluate(timeOneGame);
      moves.push(...times.moves);
      bare.push(...times.bare);
    }
  });
  const shown = (times) => [0.5, 0.99].map((at) => quantile(times, at).toFixed(0)).join(" / ");
  row("A move, median / p99", `${shown(moves)} ms`, `${shown(bare)} ms`, "p99 under 16 ms");
});

/** Runs in the page: up to 200 words, each followed by a command that does nothing. */
async function timeOneGame() {
  const { invoke } = window.__TAURI_INTERNALS__;
  const times = { moves: [], bare: [] };
  const timed = async (kind, ...call) => {
    const began = performance.now();
    const reply = await invoke(...call);
    times[kind].push(performance.now() - began);
    return reply;
  };
  const start = { kind: "preferred", ruleSet: "classic" };
  let frame = await invoke("words_start", { start, replace: true });
  const letters = frame.view.grid.letters.map((tile) => tile[0]).join("");
  const { words } = await invoke("words_solve", { letters });
  for (const { word, path } of words.slice(0, 200)) {
    const { id, number, view } = frame;
    frame = await timed("moves", "words_submit", { turn: { id, number }, path });
    if (frame.view.score <= view.score) throw new Error(`${word} scored nothing`);
    await timed("bare", "version");
  }
  return times;
}

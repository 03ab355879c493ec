// The real window in use: memory and idling.
import { test } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { built } from "../../scripts/system.js";
import { cpuMs, megabytes, NO_GL, processesOn } from "./processes";
import { ratioRow, row } from "./table";
import { prepare, withWindow } from "./windows";

/** One at a time, or they would share the libraries' pages and each look smaller. */
const within = (name, work, env) => withWindow(built(`release/${name}`), work, env);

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
  ratioRow("Memory in an 8×8 game", ours, plain, "MB");
  ratioRow("Memory, beside a window that emulates OpenGL", ours, empty, "MB");
});

test("idling", async () => {
  const ours = await within("adjoin", async (app) => {
    await prepare(app, { musicVolume: 0 });
    await app.press("Words");
    return idleShare(app);
  });
  row("CPU on a menu, music off", ours, await within("empty-window", idleShare), "none");
});

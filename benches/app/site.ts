// The browser build from adjoin-server, in a browser that can be slowed.
import { chromium } from "@playwright/test";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inTarget } from "../../scripts/system.js";
import { Server } from "../../tests/browser/online";
import { test } from "../../tests/browser/words";
import { Line, slowDown } from "./slow";

export const SLOW = { bitsPerSecond: 1.6e6, roundTripMs: 150, rate: 4 };
export const FAST = { bitsPerSecond: 1e12, roundTripMs: 0, rate: 1 };

/** Runs `work` in a new profile on the disk, and on a line of its own. */
export async function withBrowser(app, speed, work) {
  const server = new Server(mkdtempSync(join(app.folder, "server-")), ["--web", inTarget("web")]);
  await server.start();
  const line = new Line(server.address.split(":")[1], speed);
  await line.open();
  const { launchOptions, ...options } = test.info().project.use;
  const profile = mkdtempSync(join(app.folder, "profile-"));
  // For `hand.ts`.
  const args = [...launchOptions.args, "--remote-debugging-port=0"];
  const settings = { ...launchOptions, ...options, args };
  const context = await chromium.launchPersistentContext(profile, settings);
  const [page] = context.pages();
  const slowly = async (job) => {
    const speedUp = await slowDown(context, speed.rate);
    return job().finally(speedUp);
  };
  try {
    return await work({ page, profile, line, slowly, site: `http://127.0.0.1:${line.port}/play/` });
  } finally {
    await context.close();
    line.close();
    await server.stop();
  }
}

/** A challenge's code, and the words of its board. */
export async function challenge({ app, player }, changes) {
  const { challenge: code } = await player.record({ changes });
  const start = { kind: "challenge", text: code };
  const { id, view } = await app.call("words_start", { start, replace: true });
  await app.call("quit", { id });
  const letters = view.grid.letters.map((tile) => tile[0]).join("");
  const { words } = await app.call("words_solve", { letters });
  return { code, words: words.filter(({ word }) => word.length >= 4) };
}

// The browser build's main jobs in Firefox and WebKit, as adjoin-server serves it.
import { expect, test } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inTarget, which } from "../../scripts/system.js";
import { Server } from "../browser/online";
import { Bridge } from "../browser/rig/bridge";
import { Driven, KEYS } from "../webdriver";

/** Codes that version 0.1 gave out. */
const CHALLENGE = "ADJ1-41J00-0KA9Q-S008D-HJA";
const PUZZLE = "06Y3-E7ZG-020T";

class Browser extends Driven {
  async visit(url) {
    await this.send("POST", "/url", { url: "about:blank" });
    await this.send("POST", "/url", { url });
  }
}

class Firefox extends Browser {
  keeps = true;

  attach() {
    const binary = which("firefox-esr") ?? which("firefox");
    return this.start("geckodriver", process.env, { "moz:firefoxOptions": { binary } });
  }
}

class WebKit extends Browser {
  /** It has no synchronous files, and its driver opens only private windows. */
  keeps = false;

  attach() {
    return this.start("WebKitWebDriver", process.env, {});
  }
}

for (const Engine of [Firefox, WebKit]) {
  test(`${Engine.name} plays all three games, two of them from links`, async () => {
    const folder = mkdtempSync(join(tmpdir(), "adjoin-"));
    const server = new Server(folder, ["--web", inTarget("web")]);
    const [browser, solver] = [new Engine(), new Bridge(folder, process.env, () => {})];
    try {
      await server.start();
      await browser.open();
      await play(browser, `http://${server.address}/play/`, server, solver);
    } finally {
      await Promise.all([browser.close(), server.stop(), solver.kill()]);
      rmSync(folder, { recursive: true });
    }
  });
}

async function play(browser, site, server, solver) {
  const name = browser.constructor.name.toLowerCase();
  const visit = async (fragment = "") => {
    await browser.visit(site + fragment);
    if (!browser.keeps) await browser.press("Play anyway");
  };
  const played = (word) => browser.expectText(new RegExp(`\\b${word} \\+`), "section");

  await visit(`#/c/${CHALLENGE}`);
  await browser.press("Accept the challenge");
  await browser.middle("[role=gridcell]");
  const letters = await browser.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.textContent.trim()[0]),
  );
  const solved = await solver.send("words_solve", { letters: letters.join("").toLowerCase() });
  const [dragged, typed] = solved.value.words;
  const points = [];
  for (const tile of dragged.path) points.push(await browser.middle(`[data-tile="${tile}"]`));
  await browser.drag(points);
  await played(dragged.word);
  await browser.type(typed.word + KEYS.enter);
  await played(typed.word);
  await browser.picture(`${name}-words`);

  if (browser.keeps) {
    const isHeld = () => browser.evaluate(() => !!navigator.serviceWorker.controller);
    await expect.poll(isHeld, { timeout: 60_000 }).toBe(true);
    await server.stop();
    await visit();
    await browser.press("Continue", "Resume");
    await played(typed.word);
  }

  await visit(`#/c/${PUZZLE}`);
  await browser.press("Hint", "Use a hint");
  await browser.middle("[role=grid][aria-busy=false]");
  await browser.drag([await browser.middle(".hint")]);
  await browser.expectText(/^[1-9]/, ".score");
  await browser.picture(`${name}-blocks`);

  await visit();
  await browser.press("Ice Field", "Play", "Just play");
  await browser.expectText("Your turn");
  const before = await browser.text("[aria-label=Log]");
  await browser.press("Suggest a move");
  await browser.drag([await browser.middle("button.pointed")]);
  await expect.poll(() => browser.text("[aria-label=Log]")).not.toBe(before);
  await browser.picture(`${name}-ice`);
}

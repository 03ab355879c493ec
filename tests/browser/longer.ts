// Checks that a screen has room for other languages.
import { expect } from "@playwright/test";
import { join } from "node:path";
import { misfits } from "./fit";

const SMALLEST = { width: 320, height: 480 };

/** Runs in the page. Rewrites its text in a pseudo-language, and puts it back. */
function pseudoLanguage() {
  const longer = (word) => word + word.toLowerCase().slice(-Math.round(word.length * 0.4));
  const changes = new Map();
  return {
    /** Returns whether there was any text that it hadn't seen. */
    apply() {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      let isNew = false;
      for (let text; (text = texts.nextNode());) {
        // A tile's letters, a code and a player's name are the same in every language.
        if (text.parentElement.closest("[data-tile], [data-word], code, pre, bdi")) continue;
        const [before, after] = [text.data, text.data.replace(/\p{L}{2,}/gu, longer)];
        if (before === after || before === changes.get(text)?.after) continue;
        changes.set(text, { before, after });
        [text.data, isNew] = [after, true];
      }
      return isNew;
    },
    restore() {
      for (const [text, { before, after }] of changes) if (text.data === after) text.data = before;
    },
  };
}

/** Runs in the page. Lists text that leaves its label, or runs under its own button's icon. */
function collisions() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  for (let text; (text = texts.nextNode());) {
    const control = text.parentElement.closest("button, label");
    if (!control || !/\p{L}{2}/u.test(text.data)) continue;
    if (text.parentElement.closest(".visually-hidden, svg, [data-abridged]")) continue;
    const { left, right } = control.getBoundingClientRect();
    const icons = [...control.querySelectorAll("svg")].map((one) => one.getBoundingClientRect());
    const range = new Range();
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      const middle = (line.top + line.bottom) / 2;
      const isUnder = (icon) =>
        icon.top < middle &&
        middle < icon.bottom &&
        line.left < icon.right - 1 &&
        icon.left + 1 < line.right;
      if (icons.some(isUnder)) faults.add(`"${text.data.trim()}" is under an icon`);
      if (line.left < left - 1 || line.right > right + 1)
        faults.add(`"${text.data.trim()}" spills out`);
    }
  }
  return [...faults];
}

/** Has the device change its language, which the page follows while none is chosen. */
export async function setDeviceLanguage(page, tag) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
  await expect(page.locator("html")).toHaveAttribute("lang", tag.split("-")[0]);
}

/**
 * What doesn't fit a phone 320 px wide when the screen's text is 40% longer. With LANGUAGES set,
 * as to "de,ru", also in each of those. With SCREENSHOTS set to a folder, it saves pictures there.
 */
export async function longerMisfits(app, name) {
  const { page } = app;
  const size = page.viewportSize();
  const found = [];
  const check = async (language) => {
    const cut = await page.evaluate(misfits, { ellipses: false });
    const faults = [...cut, ...(await page.evaluate(collisions))];
    found.push(...faults.map((fault) => `${name}, ${language}: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${language}-${name}.png`) });
  };

  await page.setViewportSize(SMALLEST);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  const pseudo = await page.evaluateHandle(pseudoLanguage);
  // More of the screen may arrive meanwhile.
  while (await pseudo.evaluate(({ apply }) => apply())) await app.settle();
  await check("longer");
  await pseudo.evaluate(({ restore }) => restore());
  const real = process.env.LANGUAGES?.split(",") ?? [];
  for (const language of real) {
    await setDeviceLanguage(page, language);
    await app.settle();
    await check(language);
  }
  if (real.length > 0) await setDeviceLanguage(page, "en-GB");
  await page.setViewportSize(size);
  return found;
}

/** Call it on any screen or dialog, which it leaves as it was. */
export async function expectRoomForLongerText(app, name) {
  expect.soft(await longerMisfits(app, name)).toEqual([]);
}

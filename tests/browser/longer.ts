// Checks that a screen has room for other languages.
import { expect } from "@playwright/test";
import { join } from "node:path";
import { misfits } from "./fit";

const SMALLEST = { width: 320, height: 480 };

/** Runs in the page. Rewrites its text in a pseudo-language, and gives a way to put it back. */
function lengthen() {
  const longer = (word) => word + word.toLowerCase().slice(-Math.round(word.length * 0.4));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const changes = [];
  for (let text; (text = texts.nextNode());) {
    // A tile's letters, a code and a player's name are the same in every language.
    if (text.parentElement.closest("[data-tile], [data-word], code, pre, bdi")) continue;
    const before = text.data;
    text.data = before.replace(/\p{L}{2,}/gu, longer);
    changes.push([text, before, text.data]);
  }
  return () =>
    changes.forEach(([text, before, after]) => text.data === after && (text.data = before));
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
    await app.settle();
    const faults = await page.evaluate(misfits, { ellipses: false });
    found.push(...faults.map((fault) => `${name}, ${language}: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${language}-${name}.png`) });
  };

  await page.setViewportSize(SMALLEST);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await app.settle();
  const restore = await page.evaluateHandle(lengthen);
  await check("longer");
  await restore.evaluate((restore) => restore());
  const real = process.env.LANGUAGES?.split(",") ?? [];
  for (const language of real) await setDeviceLanguage(page, language).then(() => check(language));
  if (real.length > 0) await setDeviceLanguage(page, "en-GB");
  await page.setViewportSize(size);
  return found;
}

/** Call it on any screen or dialog, which it leaves as it was. */
export async function expectRoomForLongerText(app, name) {
  expect.soft(await longerMisfits(app, name)).toEqual([]);
}

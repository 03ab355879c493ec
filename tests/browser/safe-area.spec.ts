import { expect } from "./adjoin";
import { test as blocks } from "./blocks";
import { team, test as ice } from "./ice";
import { test as words } from "./words";

/** An iPhone's notch and home bar, either way up. */
const PHONES = [
  { size: { width: 393, height: 852 }, insets: { top: 59, right: 0, bottom: 34, left: 0 } },
  { size: { width: 852, height: 393 }, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
];

async function expectSafe(app, selector) {
  const { page } = app;
  const devtools = await page.context().newCDPSession(page);
  await expect(page.locator(selector).first()).toBeVisible();
  for (const { size, insets } of PHONES) {
    await page.setViewportSize(size);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await app.settle();
    const covered = await page.locator(selector).evaluateAll((elements, insets) => {
      const isCovered = ({ width, top, right, bottom, left }) =>
        width > 0 &&
        (top < insets.top - 0.5 ||
          left < insets.left - 0.5 ||
          right > innerWidth - insets.right + 0.5 ||
          bottom > innerHeight - insets.bottom + 0.5);
      return elements
        .filter((one) => isCovered(one.getBoundingClientRect()))
        .map((one) => one.outerHTML.slice(0, 200));
    }, insets);
    expect(covered, JSON.stringify(size)).toEqual([]);
  }
}

words("Words keeps clear of the notch and the home bar", async ({ app, player }) => {
  await player.start({ size: 8, helpHints: true });
  await expectSafe(app, "[role=grid], button, .figure");
});

blocks("Destructo-Block keeps clear of them", async ({ app, player }) => {
  await player.start();
  await expectSafe(app, "[role=grid], button, .score");
});

ice("Ice Field and its dialogs keep clear of them", async ({ app, party }) => {
  await party.start(team(10));
  await expectSafe(app, ".sea, main button");
  await app.tap("Pause");
  // So that the dialog is as tall as it may be.
  await app.page.evaluate(() => (document.documentElement.style.fontSize = "400%"));
  await expectSafe(app, "dialog");
});

import { chromium } from "@playwright/test";
import { networkInterfaces } from "node:os";
import { forInstaller } from "../../scripts/hosted-web.js";
import { findChromium, inTarget } from "../../scripts/system.js";
import { expect, KEYS, test } from "./window";

const isOnLan = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\./.test(address));

test("the window hosts a race, which a phone on its network joins", async ({ app }) => {
  test.skip(
    !isOnLan,
    "This machine has no private address. docs/rooms.md says how to give it one.",
  );
  app.env = { ADJOIN_WEB: forInstaller(inTarget("web")) };
  await app.restart();
  await app.press("Play with friends");
  await app.drag([await app.middle("input")]);
  await app.type("Ann");
  await app.press("Host on this network");
  await app.expectText(/Join at \S+/);
  const [, address] = /Join at (\S+)/.exec(await app.text());

  const args = ["--disable-gpu", "--no-proxy-server"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const phone = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en-GB" });
    await phone.goto(`http://${address}`);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await phone.getByLabel("Your name").fill("Bo");
    await phone.keyboard.press("Enter");
    await app.expectText("Bo");
    await app.picture("live-lobby");
    await app.press("Start");

    await expect(phone.getByRole("gridcell")).toHaveCount(16);
    const faces = await phone.getByRole("gridcell").allTextContents();
    const letters = faces.map((face) => face.trim()[0]).join("");
    const [{ word }, other] = (await app.call("words_solve", { letters })).words;
    await phone.keyboard.type(`${word}\n`);
    await app.expectText(new RegExp(`Bo\\s+${word.length}`));
    await app.type(other.word + KEYS.enter);
    await expect(phone.getByRole("list", { name: "Standings" })).toContainText(
      new RegExp(`Ann\\s*${other.word.length}`),
    );
    await app.picture("live-race");

    await app.call("hosting_stop");
    await expect(phone.getByText("Reconnecting…")).toBeVisible();
  } finally {
    await browser.close();
  }
});

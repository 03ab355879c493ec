// The browser build as a server on a local network gives it out: over plain HTTP, which browsers
// don't trust with storage or `crypto.subtle`.
import { findChromium, inTarget } from "../../scripts/system.js";
import { expect, test } from "./adjoin";
import { Server } from "./online";

const NAME = "party.test";

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
  },
});

test(
  "a server's own page needs no setting, and no storage",
  { tag: "@web" },
  async ({ app, browser }) => {
    const server = new Server(app.folder, ["--web", inTarget("web")]);
    await server.start();
    const site = `${NAME}:${server.address.split(":")[1]}`;
    const pages = [await browser.newPage(), await browser.newPage()];
    const [ann, bo] = pages;
    const errors = [];
    for (const page of pages) page.on("pageerror", (error) => errors.push(error));
    const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();

    try {
      await ann.goto(`http://${site}/play/`);
      expect(await ann.evaluate(() => isSecureContext)).toBe(false);
      await ann.getByRole("dialog").getByRole("button").tap();
      await tap(ann, "Play with friends");
      await ann.getByLabel("Your name").fill("Ann");
      await tap(ann, "Make a room");
      const typed = (await ann.getByText(/^Join at/).textContent()).replace("Join at ", "");
      await tap(ann, "Invite");
      await expect(ann.locator("code")).toHaveText(`http://${site}/play/#/r/${typed.slice(-6)}`);
      await tap(ann, "Close");

      // In the lobby, and not on the race's clock.
      const lists = bo
        .context()
        .waitForEvent("response", (it) => /\/words-\w+\.bin$/.test(it.url()));
      await bo.goto(`http://${typed}`);
      await bo.getByLabel("Your name").fill("Bo");
      await tap(bo, "Join");
      await expect(ann.getByRole("listitem").last()).toHaveText("Bo");
      await lists;
      await tap(ann, "Start");
      await expect(bo.getByRole("gridcell")).toHaveCount(16);
      const faces = await bo.getByRole("gridcell").allTextContents();
      const letters = faces.map((face) => face.trim()[0]).join("");
      const [{ word }] = (await app.call("words_solve", { letters })).words;
      await bo.keyboard.type(`${word}\n`);
      await expect(ann.getByRole("listitem").first()).toHaveText(
        new RegExp(`Bo\\s*${word.length}`),
      );

      // The core starts empty again, and the room gives it the game.
      await bo.reload();
      await expect(bo.getByRole("region", { name: "Words played" })).toContainText(word);
      expect(errors).toEqual([]);
    } finally {
      for (const page of pages) await page.close();
      await server.stop();
    }
  },
);

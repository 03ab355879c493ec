// The browser build as a server on a local network gives it out: over plain HTTP, which browsers
// don't trust with storage or `crypto.subtle`.
import { findChromium, inTarget } from "../../scripts/system.js";
import { expect, test as base } from "./adjoin";
import { Server } from "./online";

const NAME = "party.test";
const web = { tag: "@web" };

const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();

/** Ann is in a room that she has made. Bo has opened nothing yet. */
const test = base.extend({
  room: async ({ app, browser }, use) => {
    const server = new Server(app.folder, ["--web", inTarget("web")]);
    await server.start();
    const site = `${NAME}:${server.address.split(":")[1]}`;
    const pages = [await browser.newPage(), await browser.newPage()];
    const [ann, bo] = pages;
    const errors = [];
    for (const page of pages) page.on("pageerror", (error) => errors.push(error));
    try {
      await ann.goto(`http://${site}/play/`);
      expect(await ann.evaluate(() => isSecureContext)).toBe(false);
      await ann.getByRole("dialog").getByRole("button").tap();
      await tap(ann, "Play with friends");
      await ann.getByLabel("Your name").fill("Ann");
      await tap(ann, "Make a room");
      const typed = (await ann.getByText(/^Join at/).textContent()).replace("Join at ", "");
      await use({ ann, bo, site, typed });
      expect(errors).toEqual([]);
    } finally {
      for (const page of pages) await page.close();
      await server.stop();
    }
  },
});

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
  },
});

async function join({ bo, typed }) {
  await bo.goto(`http://${typed}`);
  await bo.getByLabel("Your name").fill("Bo");
  await tap(bo, "Join");
}

async function lettersOf(page) {
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  const faces = await page.getByRole("gridcell").allTextContents();
  return faces.map((face) => face.trim()[0]).join("");
}

const played = (page) => page.getByRole("region", { name: "Words played" });

test("a server's own page needs no setting, and no storage", web, async ({ app, room }) => {
  const { ann, bo, site, typed } = room;
  await tap(ann, "Invite");
  await expect(ann.locator("code")).toHaveText(`http://${site}/play/#/r/${typed.slice(-6)}`);
  await tap(ann, "Close");

  // In the lobby, and not on the race's clock.
  const lists = bo.context().waitForEvent("response", (it) => /\/words-\w+\.bin$/.test(it.url()));
  await join(room);
  await expect(ann.getByRole("listitem").last()).toHaveText("Bo");
  await lists;
  await tap(ann, "Start");
  const [{ word }] = (await app.call("words_solve", { letters: await lettersOf(bo) })).words;
  await bo.keyboard.type(`${word}\n`);
  await expect(ann.getByRole("listitem").first()).toHaveText(new RegExp(`Bo\\s*${word.length}`));

  // The core starts empty again, and the room gives it the game.
  await bo.reload();
  await expect(played(bo)).toContainText(word);
});

test(
  "it has other languages' words, also after a reload in mid-race",
  web,
  async ({ app, room }) => {
    const { ann, bo } = room;
    await app.addPack("fr");
    await ann.getByLabel("Language").selectOption({ label: "French" });
    await tap(ann, "Download");
    await join(room);
    await tap(bo, "Download");
    await expect(bo.getByRole("dialog")).toBeHidden();
    await tap(ann, "Start");
    const solve = { letters: await lettersOf(bo), vocabulary: "fr" };
    const [first, second] = (await app.call("words_solve", solve)).words;
    await bo.keyboard.type(`${first.key}\n`);
    await expect(played(bo)).toContainText(first.word);

    // The pack was only in memory.
    await bo.reload();
    await tap(bo, "Download");
    await expect(played(bo)).toContainText(first.word);
    await bo.keyboard.type(`${second.key}\n`);
    await expect(played(bo)).toContainText(second.word);
  },
);

// The browser build after its first visit: offline, installable, and updated safely.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inTarget } from "../../scripts/system.js";
import { expect, test } from "./words";

const web = { tag: "@web" };
test.use({ serviceWorkers: "allow" });

/** Opens the build exactly as it is shipped, and waits until the browser holds all of it. */
async function visit({ app, player }) {
  await player.prefer();
  app.shell.host.rewrite = (name, bytes) => bytes;
  await app.open();
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Replaces the host's build with one whose every script has another name. */
function publishNewVersion(host) {
  host.rewrite = (name, bytes) => {
    if (/^assets\/[^/]*(?<!-new)\.js$/.test(name)) return undefined;
    if (!/\.(js|html)$/.test(name)) return bytes;
    return readFileSync(join(inTarget("web"), name.replace("-new.js", ".js")), "utf8")
      .replace(/(-[\w-]{8})\.js\b/g, "$1-new.js")
      .replace(/revision:"/g, "$&new");
  };
}

const isNew = (page) => page.locator("script[type=module][src$='-new.js']");
const lookForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test(
  "after one visit to Home, everything works with no network",
  web,
  async ({ app, page, player }) => {
    await visit({ app, player });
    app.shell.host.stop();
    await app.open("?from=a-chat-app");
    await player.enter();
    const [{ word }] = await player.words(4);
    await player.type(word);
    await player.expectPlayed(word);
    expect(JSON.stringify(await app.call("words_define", { word: "tile" }))).toContain("thin");

    for (const game of ["Destructo-Block", "Ice Field"]) {
      await app.open();
      await app.tap(new RegExp(`^${game}`));
      await expect(page.getByRole("heading", { name: game })).toBeVisible();
    }
  },
);

test(
  "a first visit whose line drops is held once the line is back",
  web,
  async ({ app, page, player }) => {
    app.allowedErrors = /404/;
    await player.prefer();
    const { host } = app.shell;
    // First the service worker itself fails to come, and then one of the files that it fetches.
    const faults = [/^sw\.js$/, /^assets\/definitions/];
    host.rewrite = (name, bytes) => (faults[0]?.test(name) ? void faults.shift() : bytes);
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    expect(faults).toEqual([]);
  },
);

test(
  "it can be installed, which is offered after a first game",
  web,
  async ({ app, page, player }) => {
    await visit({ app, player });
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    const offer = () => {
      const prompt = async () => (window.prompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    };
    await page.evaluate(offer);
    await expect(app.button(/^Words/)).toBeVisible();
    await expect(app.button("Install")).toBeHidden();

    await player.enter();
    const [{ word }] = await player.words(4);
    await player.type(word);
    await player.quit();
    await expect.poll(() => app.replies.quit).toBeDefined();
    await app.open();
    await page.evaluate(offer);
    await app.tap("Install");
    await expect(app.button("Install")).toBeHidden();
    expect(await page.evaluate(() => window.prompted)).toBe(true);
  },
);

test("an update waits for Home, and mixes no files", web, async ({ app, page, player }) => {
  await visit({ app, player });
  await player.enter();
  const [first, second] = (await player.words(4)).map(({ word }) => word);
  await player.type(first);

  publishNewVersion(app.shell.host);
  await lookForUpdate(page);
  await page.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting);
  await player.type(second);
  await player.expectPlayed(second);

  // The host no longer has this screen's old script.
  await page.evaluate(() => (location.hash = "#/about"));
  await app.tap(/^Open/);
  await expect(page.getByRole("heading", { name: "About" })).toBeVisible();
  await expect(isNew(page)).toHaveCount(0);

  await app.tap("Back", /^Update Adjoin/);
  await expect(isNew(page)).toHaveCount(1);
  await app.tap(/^Continue/);
  await player.expectPlayed(first);
  await player.expectPlayed(second);
});

test(
  "a build that is older than the stored games updates itself",
  web,
  async ({ app, page, player }) => {
    await visit({ app, player });
    publishNewVersion(app.shell.host);
    const USER_VERSION = 60;
    await app.shell.overwrite(USER_VERSION, [0, 0, 3, 0]);
    await expect(isNew(page)).toHaveCount(1);
  },
);

test.describe("before the browser holds it", () => {
  test.use({ serviceWorkers: "block" });

  test("a page whose build has been replaced loads the new one", web, async ({ app, page }) => {
    app.allowedErrors = /404/;
    await app.open();
    await expect.poll(() => app.replies.saved_games).toBeDefined();
    publishNewVersion(app.shell.host);
    await app.tap("About");
    await expect(isNew(page)).toHaveCount(1);
    await expect(page.getByRole("heading", { name: "About" })).toBeVisible();
  });

  test(
    "Words plays before the rest of the core has come, and the rest is tried again",
    web,
    async ({ app, page, player }) => {
      app.allowedErrors = /404|WebAssembly/;
      const { host } = app.shell;
      const usual = host.rewrite;
      host.rewrite = (name, bytes) => usual(name, name.includes("split_late") ? undefined : bytes);
      await player.start();
      const [{ word }] = await player.words(4);
      await player.type(word);
      await player.expectPlayed(word);

      await app.open();
      await app.tap(/^Destructo-Block/);
      await expect(page.getByText("hasn't been downloaded yet")).toBeVisible();
      host.rewrite = usual;
      await app.tap("Try again");
      await expect(app.button(/^Adventure/)).toBeVisible();
    },
  );

  for (const kind of ["js", "css"]) {
    test(
      `a screen whose ${kind} fails to come says so, with a way back and another try`,
      web,
      async ({ app, page }) => {
        app.allowedErrors = /404/;
        const { host } = app.shell;
        const usual = host.rewrite;
        const lost = new RegExp(`^assets/(Ice|About)-.*\\.${kind}$`);
        host.rewrite = (name, bytes) => (lost.test(name) ? undefined : usual(name, bytes));
        await app.open();
        await app.tap("About");
        await expect(page.getByText("hasn't been downloaded yet")).toBeVisible();
        await app.tap("Back", /^Ice Field/);
        await expect(page.getByText("hasn't been downloaded yet")).toBeVisible();
        await app.inspect(`no-${kind}`);
        host.rewrite = usual;
        await app.tap("Try again");
        await expect(page.getByRole("heading", { name: "Ice Field" })).toBeVisible();
      },
    );
  }

  test("a definition that fails to come says so in its box", web, async ({ app, page, player }) => {
    app.allowedErrors = /404/;
    const { host } = app.shell;
    const usual = host.rewrite;
    host.rewrite = (name, bytes) => (/definitions/.test(name) ? undefined : usual(name, bytes));
    await player.start();
    const [{ word }] = await player.words(4);
    await player.type(word);
    await player.expectPlayed(word);
    await player.quit();
    const box = page.locator(".meaning");
    await expect(box.getByText("hasn't been downloaded yet")).toBeInViewport({ ratio: 1 });
    await app.inspect("no-definition");
    host.rewrite = usual;
    await app.tap("Try again");
    await expect(box.locator("strong")).toBeVisible();
  });

  test("the word tables are kept, and made again if damaged", web, async ({ app, player }) => {
    await player.start();
    const words = (await player.words(4)).map(({ word }) => word);
    // The first turn leaves them sound, and the second wipes their root.
    for (const bytes of [[], [0, 0, 0, 0]]) {
      await app.tap("Pause");
      await expect(app.button("Resume")).toBeVisible();
      await app.call("test:pass_time", { ms: 3000 });
      await app.call("version");
      await app.shell.overwrite(0, bytes, "data/tables/");
      await app.tap(/^Continue/, "Resume");
      await player.ready();
      const word = words.pop();
      await player.type(word);
      await player.expectPlayed(word);
    }
  });

  test(
    "only Words fetches a word list, and tries again if that fails",
    web,
    async ({ app, page, player }) => {
      const { host } = app.shell;
      await app.open();
      await app.tap(/^Destructo-Block/);
      await expect.poll(() => app.replies.blocks_preferences).toBeDefined();
      expect(host.asked.filter((name) => name.endsWith(".bin"))).toEqual([]);

      const usual = host.rewrite;
      host.rewrite = (name, bytes) =>
        usual(name, name.endsWith(".bin") ? "Log in to Wi-Fi" : bytes);
      await app.tap("Back", /^Words/);
      await expect(page.getByText("hasn't been downloaded yet")).toBeVisible();
      host.rewrite = usual;
      await app.tap("Play");
      await player.ready();
      expect(host.asked.filter((name) => name.includes("assets/definitions"))).toEqual([]);
    },
  );
});

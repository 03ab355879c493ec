// Links and sharing, which work alike in a browser and in the installed app.
import { follow } from "./links";
import { expect, test } from "./words";

/** Codes that version 0.1 gave out. */
const CHALLENGE = "ADJ1-41J00-0KA9Q-S008D-HJA";
const PUZZLE = "06Y3-E7ZG-020T";

const toBeat = (page) => page.getByRole("heading", { name: /^Beat \d+ points/ });

test("a challenge's link leads to its board, and a puzzle's straight into play", async ({
  app,
  page,
  player,
}) => {
  await app.open(`#/c/${CHALLENGE}`);
  await expect(toBeat(page)).toBeVisible();
  await app.tap("Accept the challenge");
  await player.ready();

  await app.open(`#/c/${PUZZLE}`);
  await expect(page.getByRole("grid")).toBeVisible();
  expect(app.replies.blocks_start.view.code).toBe(PUZZLE);
});

test("a link asks before it leaves a game, and again before it replaces one", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  const { id } = app.replies.words_start;
  const saved = async () => (await app.call("saved_games")).map((game) => game.id);
  await follow(app, `/c/${CHALLENGE}`);
  await expect(page.getByRole("dialog")).toContainText("Open this link?");
  expect((await app.call("look", { id })).status.kind).toBe("paused");
  await app.tap("Stay here", "Resume");
  await player.ready();

  await follow(app, `/c/${CHALLENGE}`);
  await app.tap("Open the link");
  await expect(toBeat(page)).toBeVisible();
  expect(await saved()).toEqual([id]);

  const start = { kind: "code", code: "1DXB-DYXW-0FTQ" };
  const puzzle = await app.call("blocks_start", { start, replace: false });
  await follow(app, `/c/${PUZZLE}`);
  await expect(page.getByRole("dialog")).toContainText("Replace your saved puzzle?");
  await app.tap("Cancel");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Destructo-Block");
  expect((await saved()).sort()).toEqual([id, puzzle.id].sort());
});

test("a link that displaces the question about quitting leaves the clock stopped", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  const { id } = app.replies.words_start;
  await app.tap("Quit");
  await expect(app.button("Keep playing")).toBeVisible();
  await follow(app, `/c/${PUZZLE}`);
  await app.tap("Stay here");
  await expect(app.button("Resume")).toBeVisible();
  expect(app.calls).not.toContain("resume");
  expect((await app.call("look", { id })).status.kind).toBe("paused");

  await app.tap("Resume", "Quit");
  await expect(page.getByRole("grid")).toBeHidden();
  await app.tap("Keep playing");
  await player.ready();
});

test("a link asks before it leaves a race", async ({ app, page, player }) => {
  await app.open();
  await app.tap(/^Words/, /^Race the computer/, "Start");
  await player.ready();
  await follow(app, `/c/${PUZZLE}`);
  await expect(page.getByRole("dialog")).toContainText("Your place is kept");
  await app.tap("Stay here");
  await player.ready();

  await follow(app, `/c/${PUZZLE}`);
  await app.tap("Open the link");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("5×5 puzzle");
  await app.open();
  await app.tap("Play with friends", /^Race the computer.*Continue/);
  await player.ready();

  // The question outlasts the race.
  await follow(app, `/c/${PUZZLE}`);
  await expect(app.button("Open the link")).toBeVisible();
  await app.passTime(200_000);
  await expect(page.locator("h1, h2").getByText(/wins!$/)).toBeAttached();
  await app.tap("Open the link");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("5×5 puzzle");
});

test("a link that is opened again goes back to its own game", async ({ app, page, player }) => {
  await app.open(`#/c/${CHALLENGE}`);
  await app.tap("Accept the challenge");
  await player.ready();
  const [{ word }] = await player.words(4);
  await player.type(word);
  await player.expectPlayed(word);

  await follow(app, `/c/${PUZZLE}`);
  await app.tap("Open the link", "Pause");
  const saved = async () => (await app.call("saved_games")).map((game) => game.id).sort();
  const before = await saved();

  await app.open(`#/c/${CHALLENGE}`);
  await app.tap("Resume");
  await player.expectPlayed(word);
  await follow(app, `/c/${PUZZLE}`);
  await app.tap("Open the link");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("5×5 puzzle");
  expect(await saved()).toEqual(before);
});

test("a cut or mangled link says so, and starts nothing", async ({ app, page }) => {
  const broken = /This link doesn't work/;
  await app.open();
  for (const [path, message] of [
    ["/c/", broken],
    [`/c/${CHALLENGE.slice(0, -6)}`, /cut short/],
    ["/c/AD", broken],
    [`/c/${PUZZLE.slice(0, -3)}`, /isn't a puzzle code/],
    ["/c/ICE1-0A2BC", /isn't a whole Ice Field code/],
    ["/d/words/2027-02-30", broken],
    ["/d/words/2027-0", broken],
    ["/d/hunt/2027-03-10/f", broken],
    ["/d/chess/2027-03-10", broken],
    ["/nowhere", broken],
  ]) {
    await follow(app, "/");
    await expect(app.button("Statistics")).toBeVisible();
    await follow(app, path);
    await expect(page.locator("main").getByText(message), path).toBeInViewport();
    await expect(page.getByRole("link", { name: "Open in the app" }), path).toBeHidden();
  }
  await app.inspect("broken-link");
  await app.tap("Go to the games");
  await expect(app.button("Statistics")).toBeVisible();
  expect(await app.call("saved_games")).toEqual([]);
});

test("a link pasted where a code goes opens, even if it is another game's", async ({
  app,
  page,
}) => {
  const message = (code) => `Try this! https://games.example/adjoin/#/c/${code} (no peeking)`;
  await app.open("#/c/ADJ1-41J");
  await page.getByRole("textbox").fill(message(CHALLENGE));
  await expect(toBeat(page)).toBeVisible();
  // With its first letter deleted, the code would pass for a puzzle's.
  const at = message(CHALLENGE).indexOf(CHALLENGE);
  await page.getByRole("textbox").evaluate((field, at) => field.setSelectionRange(at, at), at);
  await page.keyboard.press("Delete");
  await expect(page.locator("main").getByText(/no code in that/)).toBeVisible();
  await page.getByRole("textbox").fill(message(PUZZLE));
  await expect(page.getByRole("grid")).toBeVisible();
  expect(app.replies.blocks_start.view.code).toBe(PUZZLE);
});

test(
  "the app shares a code, or a link and its QR code once it has a server",
  { tag: "@installed" },
  async ({ app, page }) => {
    const shown = page.getByRole("dialog").locator("code");
    const picture = page.getByRole("img", { name: /QR code/ });
    await app.open(`#/c/${PUZZLE}`);
    await app.tap("Pause", "Share");
    await expect(shown).toHaveText(PUZZLE);
    await expect(picture).toBeHidden();

    await app.tap("Close");
    await app.call("online_set_server", { address: "scores.example/adjoin" });
    await app.tap("Share");
    await expect(shown).toHaveText(`https://scores.example/adjoin/play/#/c/${PUZZLE}`);
    await expect(picture).toBeVisible();
    await app.inspect("share-link");
  },
);

test("the screen stays awake in play, and only then", async ({ app, page, player }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: async () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await player.start();
  await expectLocks(1);
  await app.tap("Pause");
  await expectLocks(0);
  await app.tap("Resume");
  await expectLocks(1);
  await player.quit();
  await expectLocks(0);
});

test("Home is drawn in the last theme before the core has answered", async ({ app, page }) => {
  const root = page.locator("html");
  await app.call("set_preferences", { changes: { theme: "dark" } });
  await app.open();
  await expect(root).toHaveAttribute("data-theme", "dark");

  const release = app.hold("preferences");
  await page.reload();
  await app.tap(/^Ice Field/);
  expect(await root.getAttribute("data-theme")).toBe("dark");
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ice Field");
});

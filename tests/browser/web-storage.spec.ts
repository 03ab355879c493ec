// The browser build loses no acknowledged move, or says beforehand that it can't store.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./words";

const web = { tag: "@web" };

/** Starts a game, and gives its words, each of which scores. */
async function begin(player) {
  await player.start();
  return (await player.words(4)).map(({ word }) => word);
}

async function quotaOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  return {
    used: async () => (await devtools.send("Storage.getUsageAndQuota", { origin })).usage,
    set: (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize }),
    lift: () => devtools.send("Storage.overrideQuotaForOrigin", { origin }),
  };
}

/** The words that the stored game holds, as a fresh start finds it. */
async function stored(app) {
  await app.restart();
  const [{ id }] = await app.call("saved_games");
  const { view } = await app.call("resume", { id });
  return view.played.flat().map(({ word }) => word);
}

/** Another tab, which the test neither hears nor holds up. */
async function openTab(app) {
  const tab = await app.page.context().newPage();
  await tab.goto(app.shell.url);
  return tab;
}

async function playIn(tab, word) {
  await tab.getByRole("button", { name: /^Continue/ }).tap();
  const resume = tab.getByRole("button", { name: "Resume" }).first();
  const tile = tab.getByRole("gridcell", { name: /\w/ }).first();
  await expect(resume.or(tile).first()).toBeVisible();
  if (await resume.isVisible()) await resume.tap();
  await expect(tile).toBeVisible();
  await tab.keyboard.type(word);
  await tab.keyboard.press("Enter");
  await expect(tab.getByRole("region", { name: "Words played" })).toContainText(word, {
    ignoreCase: true,
  });
}

const elsewhere = (tab) => tab.getByRole("dialog", { name: "Adjoin is open in another tab" });

test("a reload, and a tab that is killed, keep every move", web, async ({ app, page, player }) => {
  const words = (await begin(player)).slice(0, 4);
  await player.type(words[0]);
  await player.expectPlayed(words[0]);
  await page.reload();
  await page.goto("about:blank");

  for (const word of words.slice(1)) {
    const tab = await openTab(app);
    await playIn(tab, word);
    const devtools = await tab.context().newCDPSession(tab);
    devtools.send("Page.crash").catch(() => {});
    await tab.waitForEvent("crash");
  }
  expect(await stored(app)).toEqual(words);
});

test("a second tab says so, and takes over with every move", web, async ({ app, page, player }) => {
  const words = (await begin(player)).slice(0, 3);
  await player.type(words[0]);
  await player.expectPlayed(words[0]);

  const tab = await openTab(app);
  await elsewhere(tab).getByRole("button", { name: "Play here" }).tap();
  await expect(elsewhere(page)).toBeVisible();
  await playIn(tab, words[1]);
  await app.inspect("web-elsewhere");

  await app.button("Play here").tap();
  await expect(elsewhere(tab)).toBeVisible();
  await app.tap("Resume");
  await player.ready();
  await player.expectPlayed(words[1]);
  await player.type(words[2]);
  await player.expectPlayed(words[2]);
  await tab.close();
  expect(await stored(app)).toEqual(words);
});

test("Back leaves a tab that is waiting for the games", web, async ({ app, player }) => {
  await begin(player);
  const tab = await app.page.context().newPage();
  await tab.goto(`${app.shell.url}#/blocks`);
  await expect(elsewhere(tab)).toBeVisible();
  await tab.goBack();
  await expect(tab).toHaveURL(app.shell.url);
  await expect(elsewhere(tab)).toBeVisible();
  await tab.goBack();
  await expect(tab).toHaveURL("about:blank");

  // This one has a game on its screen, which it can no longer pause.
  await app.open("#/c/06Y3-E7ZG-020T");
  await expect(app.page.getByRole("grid")).toBeVisible();
  await elsewhere(await openTab(app))
    .getByRole("button", { name: "Play here" })
    .tap();
  await expect(elsewhere(app.page)).toBeVisible();
  await app.page.evaluate(() => history.back());
  await expect(app.page).toHaveURL(app.shell.url);
});

test("a tab out of view hands over unasked, and catches up", web, async ({ app, player }) => {
  const [word] = await begin(player);
  await app.setHidden(true);
  const tab = await openTab(app);
  await playIn(tab, word);
  await tab.close();

  await app.setHidden(false);
  await app.tap("Resume");
  await player.ready();
  await player.expectPlayed(word);
});

test("a tutorial goes on after its tab has been out of view", web, async ({ app, page }) => {
  await app.open();
  await app.tap(/^Destructo-Block/, /^New Game/, "Play the tutorial");
  await expect(page.getByRole("grid")).toBeVisible();
  const stopped = page
    .workers()
    .find((one) => one.url().includes("assets/worker-"))
    .waitForEvent("close");
  await app.setHidden(true);
  await stopped;
  await app.setHidden(false);
  await app.tap("Resume");
  await expect.poll(() => app.replies.resume?.view.lesson).toBeTruthy();
  await expect(app.button("Skip")).toBeVisible();
});

test("a full quota refuses a move, and keeps those before", web, async ({ app, page, player }) => {
  const words = await begin(player);
  const quota = await quotaOf(page);
  await quota.set((await quota.used()) + 40_000);

  const full = page.getByRole("alert").getByText("Storage is full");
  const accepted = [];
  for (const word of words) {
    await player.type(word);
    await expect(
      player.played
        .getByText(new RegExp(`\\b${word} \\+`))
        .or(full)
        .first(),
    ).toBeVisible();
    if (await full.isVisible()) break;
    accepted.push(word);
  }
  await expect(full).toBeVisible();

  await quota.lift();
  const next = words[accepted.length];
  await player.type(next);
  await player.expectPlayed(next);
  expect(await stored(app)).toEqual([...accepted, next]);
});

test(
  "with a full quota, a game still pauses and can be left",
  web,
  async ({ app, page, player }) => {
    const [word] = await begin(player);
    const quota = await quotaOf(page);
    await quota.set(1);
    const full = page.getByRole("alert").getByText("Storage is full");
    // The files have some room of their own to use up.
    await expect(async () => {
      await app.tap("Pause", "Resume");
      await expect(full).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0], timeout: 60_000 });

    await app.tap("Save and leave");
    await expect(page).not.toHaveURL(/play/);
    await quota.lift();
    await app.tap(/^Continue/, "Resume");
    await player.ready();
    await player.type(word);
    await player.expectPlayed(word);
    expect(await stored(app)).toEqual([word]);
  },
);

test("the kept word tables give way to a game", web, async ({ app, page, player }) => {
  const words = (await begin(player)).slice(0, 12);
  const quota = await quotaOf(page);
  await app.tap("Pause");
  await expect(app.button("Resume")).toBeVisible();
  await app.call("test:pass_time", { ms: 3000 });
  await expect.poll(quota.used).toBeGreaterThan(6e6);
  await app.restart();
  await app.tap(/^Continue/, "Resume");
  await player.ready();

  await quota.set((await quota.used()) + 40_000);
  for (const word of words) {
    await player.type(word);
    await player.expectPlayed(word);
  }
  expect(await stored(app)).toEqual(words);
  expect(await quota.used()).toBeLessThan(6e6);
});

test("a core that fails is started again, with every move", web, async ({ app, player }) => {
  const words = (await begin(player)).slice(0, 2);
  await player.type(words[0]);
  await player.expectPlayed(words[0]);
  await app.shell.worker.evaluate(() => postMessage({ kind: "panicked", detail: "a test" }));
  await expect.poll(() => app.shell.worker).toBeUndefined();
  await player.type(words[1]);
  await app.tap("Resume");
  await player.ready();
  await player.type(words[1]);
  await player.expectPlayed(words[1]);
  expect(await stored(app)).toEqual(words);
});

test(
  "a browser that can't store says so, and offers the export",
  web,
  async ({ app, page, player }) => {
    const { host } = app.shell;
    const usual = host.rewrite;
    const refuse = "navigator.storage.getDirectory = () => Promise.reject(new DOMException());";
    host.rewrite = async (name, bytes) =>
      name.startsWith("assets/worker") ? refuse + (await usual(name, bytes)) : usual(name, bytes);

    await app.open();
    await expect(page.getByRole("dialog", { name: "won't keep your games" })).toBeVisible();
    await app.tap("Play anyway");
    await expect(app.button(/^Export your games/)).toBeVisible();
    await app.inspect("web-memory");

    const { id } = (await player.record()).summary;
    await player.enter();
    const [{ word }] = await player.words(4);
    await player.type(word);
    await player.expectPlayed(word);
    await player.quit();
    await expect(page.getByRole("dialog", { name: "This game won't be kept" })).toBeVisible();
    await app.tap("Export");
    await expect.poll(() => app.replies.data_export).toMatchObject({ count: 2 });
    expect(readFileSync(join(app.folder, "chosen-file"), "utf8")).toContain(id);
  },
);

test("a damaged database is repaired from its backup", web, async ({ app, page, player }) => {
  const words = (await begin(player)).slice(0, 2);
  for (const word of words) await player.type(word);
  await player.expectPlayed(words[1]);
  await app.tap("Pause");
  await expect(app.button("Resume")).toBeVisible();
  await app.call("data_back_up");

  await app.shell.overwrite(0, Buffer.from("garbage ".repeat(999)));
  await expect(page.getByRole("dialog", { name: "Your games are safe" })).toBeVisible();
  expect(await stored(app)).toEqual(words);
});

import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/system.js";
import { expect, test } from "./adjoin";

const RELEASE = join(root, "tests/formats/0.1");
const EXPORT = JSON.parse(readFileSync(join(RELEASE, "export.json"), "utf8"));

/** The file that stands in for the player's choice in the system's dialog. */
const chosen = (app) => join(app.folder, "chosen-file");
const database = (app) => join(app.folder, "adjoin.sqlite");

async function openYourData(app) {
  await app.open();
  await app.tap("Settings", /^Your data/);
}

test("an export comes in once, with its settings, and goes out again whole", async ({
  app,
  page,
}) => {
  const games = EXPORT.games.length;
  copyFileSync(join(RELEASE, "export.json"), chosen(app));
  await openYourData(app);
  await expect(page.getByText("0 games here")).toBeVisible();
  await app.inspect("data");

  await app.tap("Import");
  await expect(page.getByRole("dialog", { name: "Imported" })).toContainText(
    `${games} games added`,
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.inspect("data-imported");
  await app.tap("Close", "Import");
  await expect(page.getByRole("dialog", { name: "Nothing new" })).toBeVisible();
  await app.tap("Close", "Export");
  await expect(page.getByRole("alert")).toHaveText(`Exported ${games} games and your settings`);
  expect(JSON.parse(readFileSync(chosen(app), "utf8")).games).toEqual(EXPORT.games);

  await app.tap("Word statistics");
  await expect(page.getByRole("alert")).toHaveText(/^Saved \d+ rows$/);
  expect(readFileSync(chosen(app))).toEqual(readFileSync(join(RELEASE, "word-statistics.csv")));
  await app.tap("Back", "Back");
  await expect(app.button(/^Continue/)).toBeVisible();
});

test("a bad file is refused with its reason, as text", async ({ app, page }) => {
  await openYourData(app);
  const odd = { ...EXPORT, games: [...EXPORT.games, { game: "<b>chess</b>" }] };
  for (const [file, reason] of [
    ["name,score", "isn't a file that Adjoin exported"],
    [JSON.stringify(EXPORT).slice(0, -9), "is cut short"],
    [JSON.stringify(odd), 'no game called "<b>chess</b>"'],
  ]) {
    writeFileSync(chosen(app), file);
    await app.tap("Import");
    await expect(page.getByRole("dialog", { name: "Nothing was imported" })).toContainText(reason);
    await app.tap("Close");
  }
  expect((await app.call("data_keeping")).games).toBe(0);
});

test("a long import shows its progress, and cancelling it changes nothing", async ({
  app,
  page,
}) => {
  const game = JSON.stringify(EXPORT.games[0]);
  const { id } = EXPORT.games[0].record.opening;
  const copy = (_, number) => game.replace(id, number.toString(16).padStart(32, "0"));
  const games = Array.from({ length: 20_000 }, copy).join();
  writeFileSync(chosen(app), `{"format":"adjoin-export","version":1,"games":[${games}]}`);
  await openYourData(app);
  await app.tap("Import");
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]/);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, "data-working.png") });
  }
  await app.tap("Cancel");
  await expect(page.getByRole("alert")).toHaveText("Cancelled");
  expect((await app.call("data_keeping")).games).toBe(0);
});

test("after damage the app starts from the backup that it took, and says so once", async ({
  app,
  page,
}) => {
  copyFileSync(join(RELEASE, "adjoin.sqlite"), database(app));
  await app.open();
  const backups = join(app.folder, "backups");
  await expect.poll(() => existsSync(backups) && readdirSync(backups).join()).toMatch(/\.sqlite/);

  await app.restart(() => writeFileSync(database(app), "garbage ".repeat(999)));
  const notice = page.getByRole("dialog", { name: "Your games were recovered" });
  await expect(notice).toContainText("went back to its backup of");
  await expect(notice).toContainText(join(app.folder, "damaged"));
  await app.inspect("data-recovered");
  await app.tap("Continue");
  await expect(app.button(/^Continue./)).toBeVisible();
  await expect.poll(() => app.call("data_notice")).toBeNull();
  expect((await app.call("data_keeping")).games).toBe(EXPORT.games.length);
});

test("a newer database gives a message, and is left as it is", async ({ app, page }) => {
  const newer = readFileSync(join(RELEASE, "adjoin.sqlite"));
  // SQLite's user_version.
  newer.writeUInt32BE(1000, 60);
  writeFileSync(database(app), newer);
  await app.open();
  await expect(page.getByText("saved by a newer Adjoin")).toBeVisible();
  expect(readFileSync(database(app)).equals(newer)).toBe(true);
});

import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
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
  const asReleased = readFileSync(chosen(app), "utf8").replace(/,"(Language|en)"\r$/gm, "\r");
  expect(asReleased).toBe(readFileSync(join(RELEASE, "word-statistics.csv"), "utf8"));
  await app.tap("Back", "Back");
  await expect(app.button(/^Continue/)).toBeVisible();
});

test("a bad file is refused with its reason, in the player's words", async ({ app, page }) => {
  await openYourData(app);
  const odd = { ...EXPORT, games: [...EXPORT.games, { game: "<b>chess</b>" }] };
  for (const [file, reason] of [
    ["name,score", "isn't a file that Adjoin exported"],
    [JSON.stringify(EXPORT).slice(0, -9), "is cut short"],
    [JSON.stringify(odd), `Game ${odd.games.length} in that file is damaged, or is from a newer`],
    [
      JSON.stringify(EXPORT, null, 1).replace('"games":', '"games"'),
      /is damaged at line \d+\. Copy/,
    ],
    [Buffer.from(JSON.stringify(EXPORT).replaceAll("🎲", ""), "latin1"), "Save it as UTF-8"],
  ]) {
    writeFileSync(chosen(app), file);
    await app.tap("Import");
    await expect(page.getByRole("dialog", { name: "Nothing was imported" })).toContainText(reason);
    await app.tap("Close");
  }
  expect((await app.call("data_status")).games).toBe(0);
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
  const pushed = app.events.flatMap(({ progress }) => progress?.done ?? []);
  expect(pushed.at(-1)).toBeLessThan(20_000);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, "data-working.png") });
  }
  await app.tap("Cancel");
  await expect(page.getByRole("alert")).toHaveText("Cancelled");
  expect((await app.call("data_status")).games).toBe(0);
});

test(
  "after damage the app starts from the backup that it took, and says so once",
  { tag: "@installed" },
  async ({ app, page }) => {
    copyFileSync(join(RELEASE, "adjoin.sqlite"), database(app));
    await app.open();
    const backups = join(app.folder, "backups");
    await expect.poll(() => existsSync(backups) && readdirSync(backups).join()).toMatch(/\.sqlite/);

    await app.restart(() => writeFileSync(database(app), "garbage ".repeat(999)));
    const notice = page.getByRole("dialog", { name: "Your games are safe" });
    await expect(notice).toContainText("repaired it with nothing lost");
    await expect(notice).toContainText(join(app.folder, "damaged"));
    await app.inspect("data-recovered");
    await app.tap("Continue");
    await expect(app.button(/^Continue./)).toBeVisible();
    await expect.poll(() => app.call("data_notice")).toBeNull();
    expect((await app.call("data_status")).games).toBe(EXPORT.games.length);
  },
);

test(
  "with no backup, the notice says how many games are lost",
  { tag: "@installed" },
  async ({ app, page }) => {
    copyFileSync(join(RELEASE, "export.json"), chosen(app));
    await app.call("data_import");
    await app.restart(() => {
      for (const name of ["adjoin.sqlite-wal", "backups"]) {
        rmSync(join(app.folder, name), { recursive: true, force: true });
      }
      writeFileSync(database(app), "");
    });
    await expect(page.getByRole("dialog", { name: "Some games were lost" })).toContainText(
      `${EXPORT.games.length} games could not be recovered.`,
    );
    await app.inspect("data-lost");
  },
);

test("a game played on in two places can be reached both ways, deleted, and brought back", async ({
  app,
  page,
}) => {
  const game = EXPORT.games.findLast(({ game }) => game === "words");
  const moves = game.record.entries.filter(({ action }) => action.move);
  const way = (entry) => ({ ...game, record: { ...game.record, entries: [entry] } });
  writeFileSync(chosen(app), JSON.stringify({ ...EXPORT, games: moves.slice(0, 2).map(way) }));
  await openYourData(app);
  await app.tap("Import");
  await expect(page.getByRole("dialog")).toContainText(/Both ways are kept.*Games in progress/s);
  await app.tap("Close", "Back", "Back", /^Games in progress/);

  const rows = app.button(/^Words/);
  await expect(rows).toHaveCount(2);
  await app.inspect("saved-games");
  const saved = await app.call("saved_games");
  await rows.last().tap();
  await expect.poll(() => app.replies.look?.id).toBe(saved[1].id);

  await app.open();
  await app.tap(/^Games in progress/);
  await app
    .button(/^Delete Words/)
    .first()
    .tap();
  await app.tap("Delete");
  await expect(rows).toHaveCount(1);
  await app.tap("Back", "Settings", /^Your data/, "Import");
  await expect(page.getByRole("dialog", { name: "Nothing new" })).toContainText("was left out");
  await app.inspect("data-left-out");
  await app.tap("Bring it back");
  await expect(page.getByRole("dialog", { name: "Imported" })).toBeVisible();
  expect(await app.call("saved_games")).toHaveLength(2);
});

test(
  "a newer database gives a message, and is left as it is",
  { tag: "@installed" },
  async ({ app, page }) => {
    const newer = readFileSync(join(RELEASE, "adjoin.sqlite"));
    // SQLite's user_version.
    newer.writeUInt32BE(1000, 60);
    writeFileSync(database(app), newer);
    await app.open();
    await expect(page.getByText("saved by a newer Adjoin")).toBeVisible();
    expect(readFileSync(database(app)).equals(newer)).toBe(true);
  },
);

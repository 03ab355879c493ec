import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, setTime, test } from "./words";

test("a result has its buttons in view at every size, with large text too", async ({
  page,
  player,
}) => {
  await player.start();
  await player.type((await player.words())[0].word);
  await player.quit();
  await player.expectInView("Play again", "Challenge a friend");
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(player.rank).toBeInViewport({ ratio: 1 });
});

test("a replay is marked, and Bests and Statistics leave it out", async ({ app, page, player }) => {
  const { challenge, summary, boards } = await player.record({ words: 1 });
  await app.open();
  await app.tap(/^Words/, /^Enter a challenge/);
  await page.getByRole("textbox").fill(challenge);
  await expect(page.getByText(/will be a replay/)).toBeVisible();
  await app.tap("Play it again");
  await player.ready();
  for (const { word } of boards[0].words.slice(0, 3)) await player.type(word);
  await player.quit();
  await expect(page.getByText("Replay: you had seen this board")).toBeVisible();
  await app.inspect("words-replay");

  await app.tap("Back", "Records");
  await expect(page.getByRole("listitem")).toHaveText([/^\s*–.*Replay/, /^\s*1\s+Classic/]);
  await app.inspect("words-records-replay");
  await app.tap("Back", "Progress");
  await expect(page.getByRole("listitem").locator("strong")).toHaveText([`${summary.score}`]);
  await app.tap("Back", "Back", "Statistics");
  const figures = page.getByRole("region", { name: "Words" }).getByRole("definition");
  await expect(figures.first()).toHaveText(`${summary.score}`);
});

test("Bests and results name whatever splits a ranking, and a tie is said", async ({
  app,
  page,
  player,
}) => {
  const equal = Array(26).fill(1);
  for (const changes of [{}, { weights: equal }, { shortest: 3 }]) await player.record({ changes });
  await player.start({ classicArranged: false });
  const name = "Classic 4×4, 3 minutes, 3 letters or more, as rolled";
  await app.passTime(180_000);
  await expect(page.getByText(`Your first game of ${name}`)).toBeVisible();
  await app.tap("Play again");
  await player.ready();
  await app.passTime(180_000);
  await expect(page.getByText(`Ties your best for ${name}`)).toBeVisible();
  await app.inspect("words-tie");

  await app.tap("Back", "Progress");
  const names = page.getByRole("listitem").locator(".setup");
  await expect(names).toHaveCount(4);
  expect((await names.allInnerTexts()).map((one) => one.trim()).sort()).toEqual([
    "Classic 4×4, 3 minutes",
    "Classic 4×4, 3 minutes, 3 letters or more",
    name,
    "Classic 4×4, 3 minutes, English weights",
  ]);
});

test(
  "a game that can't be opened can be deleted",
  { tag: "@installed" },
  async ({ app, page, player }) => {
    const { summary } = await player.record();
    await app.open();
    // A damaged record with no sound copy, as Rust reports it.
    await page.evaluate(() => {
      const { invoke } = window.__TAURI_INTERNALS__;
      window.__TAURI_INTERNALS__.invoke = (command, args) =>
        command === "words_detail" ? Promise.reject({ kind: "unreadable" }) : invoke(command, args);
    });
    await app.tap(/^Words/, "Records", /Classic/);
    await expect(page.getByRole("dialog")).toContainText("This game is damaged");
    await app.tap("Cancel");
    await expect(page.getByRole("listitem")).toContainText(`${summary.score}`);
    await app.tap(/Classic/, "Delete game");
    await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  },
);

test("of several saved games in a mode, the menu offers the last played", async ({ app }) => {
  await setTime(app, "2027-03-10T12:00[+00:00]");
  const start = { kind: "preferred", ruleSet: "classic" };
  const { id } = await app.call("words_start", { start, replace: false });
  await app.call("data_export", { sheet: null });
  const path = join(app.folder, "chosen-file");
  const file = JSON.parse(readFileSync(path, "utf8"));
  file.games[0].record.opening.id = "1".repeat(32);
  file.games[0].playedAt -= 60_000;
  writeFileSync(path, JSON.stringify(file));
  await app.call("data_import");

  await app.open();
  await app.tap(/^Words/);
  await expect(app.button("Play")).toBeVisible();
  await expect(app.button(/^Continue/)).toHaveCount(1);
  await app.tap(/^Continue/);
  await expect.poll(() => app.replies.look?.id).toBe(id);
});

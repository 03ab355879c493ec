import { rmSync } from "node:fs";
import { english, expect, test } from "./words";

test("a wide result charts the latest games like it", async ({ app, page, player }) => {
  const changes = await english(app);
  const scores = [];
  for (const words of [4, 9, 2, 6]) {
    scores.push((await player.record({ words, changes })).summary.score);
  }
  await player.record({ changes: { size: 5 } });
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.start({ size: 4 });
  await app.passTime(180_000);
  const chart = page.getByRole("table", { name: "Your last 5 games" });
  await expect(chart.getByRole("cell")).toHaveText([...scores, 0].map(String));
  await app.inspect("words-result-chart");
});

test("help counts the words left, and hints lead to a word and mark the game", async ({
  app,
  page,
  player,
}) => {
  await player.start({ helpHints: true, helpWordsLeft: true, helpFade: true });
  const left = page.getByRole("list", { name: "Common words left" });
  const before = await left.innerText();
  const hinted = page.getByRole("gridcell", { name: /hint/ });
  for (let asked = 1; asked <= 2; asked++) {
    await app.tap("Hint");
    await expect(hinted).toHaveCount(asked);
  }
  await expect(player.current).toContainText("_");
  await app.inspect("words-help");
  for (let asked = 3; asked <= 7; asked++) await app.tap("Hint");
  await expect(player.current).not.toContainText("_");
  await player.drag(app.replies.words_hint.view.hint.start);
  await expect(hinted).toHaveCount(0);
  await expect(left).not.toHaveText(before, { useInnerText: true });
  await player.quit();
  await expect(app.button("Play again")).toBeVisible();
  await app.tap("Back", "Records");
  await expect(page.getByRole("listitem")).toContainText("With help");
});

test("a copied challenge plays the same board, and a typo is caught", async ({
  app,
  context,
  page,
  player,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.start(await english(app));
  const letters = await player.letters();
  const [first, second] = await player.words();
  await player.type(first.word);
  await player.quit();
  await app.tap("Challenge a friend", "Copy");
  await expect(app.button("Copied")).toBeVisible();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  const [code] = /ADJ\d[\w-]+/.exec(message);

  // The friend's device has never seen the board.
  await app.restart(() => rmSync(app.folder, { recursive: true }));
  await app.tap(/^Words/, /^Enter a challenge/);
  await page.getByRole("textbox").fill(code.slice(0, -1) + (code.endsWith("X") ? "Y" : "X"));
  await expect(page.getByText(/has a typo/)).toBeVisible();
  await page.getByRole("textbox").fill(`try this!\n${code.toLowerCase()} – no peeking`);
  await app.tap("Accept the challenge");
  await player.ready();
  expect(await player.letters()).toBe(letters);
  await expect(player.played).toContainText(`To beat: ${first.word.length}`);
  for (const { word } of [first, second]) await player.type(word);
  await expect(player.played).toContainText(`Ahead of ${first.word.length}`);
  await player.quit();
  await expect(page.getByText(/You beat your friend's/)).toBeVisible();
});

test("practice counts down the missed words, Progress has tables, and Reset clears both", async ({
  app,
  page,
  player,
}) => {
  const { summary } = await player.record({ changes: await english(app) });
  await app.open();
  await app.tap(/^Words/, /^Practice/, "Practise these");
  await player.ready();
  const { total } = app.replies.words_start.view.hunt;
  expect(total).toBeLessThanOrEqual(app.replies.words_missed.length);
  await player.type(app.replies.words_missed[0].word);
  await expect(page.locator(".tally strong")).toHaveText(`1/${total}`);

  await app.tap("Save and leave", "Back", "Progress");
  await expect(page.getByRole("table")).toHaveCount(4);
  const scores = page.getByRole("table", { name: "Score" }).getByRole("cell");
  await expect(scores).toHaveText([String(summary.score)]);

  await app.tap("Back", "Settings", "Reset records and statistics", "Delete everything");
  await expect(page.getByRole("alert")).toContainText("empty");
  await app.tap("Back", /^Practice/);
  await expect(page.getByRole("heading", { name: "Nothing to practise yet" })).toBeVisible();
});

test("Quit warns that a game with only a hint is recorded", async ({ app, page, player }) => {
  await player.start({ helpHints: true });
  await app.tap("Hint", "Pause", "Quit");
  await expect(page.getByRole("dialog")).toContainText("is recorded with 0 points");
});

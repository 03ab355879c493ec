import { follow } from "./links";
import { expect, setTime, test } from "./words";

const lengths = (app) => app.button(/^Words left/);
const tally = (page) => page.locator(".tally strong");

/** Each tile's count of the words that start there, as a screen reader hears it. */
async function starts(player) {
  const labels = await player.tiles.evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  return labels.map((label) => Number(/starts (\d+)/.exec(label)?.[1] ?? 0));
}

/** Asks for hints until a whole word is shown, and plays it. A daily board can't be solved. */
async function playByHints(app, player) {
  const shown = app.page.getByRole("gridcell", { name: /hint/ });
  for (let asked = 1; asked === 1 || /_/.test(await player.current.innerText()); asked++) {
    await app.tap("Hint");
    await expect(shown).toHaveCount(asked);
  }
  await player.drag(app.replies.words_hint.view.hint.start);
  await expect(shown).toHaveCount(0);
}

test("a newcomer's Play is a small Hunt, which counts down to its last word", async ({
  app,
  page,
  player,
}) => {
  await app.open();
  await app.tap(/^Words/, "Play");
  await player.ready();
  await expect(player.tiles).toHaveCount(9);
  const { targets, others } = await player.hunted();
  const total = targets.length;
  await expect(player.played).toContainText(`Find all ${total} words`);
  await expect(player.rank).toContainText("Beginner");

  const [first, ...rest] = targets;
  const fours = targets.filter(({ word }) => word.length === 4).length;
  const before = await starts(player);
  await player.drag(first.path);
  await expect(tally(page)).toHaveText(`1/${total}`);
  await expect(lengths(app)).toHaveAccessibleName(new RegExp(`: ${fours - 1} of 4 letters`));
  expect((await starts(player))[first.path[0]]).toBe(before[first.path[0]] - 1);

  await player.type(others[0].word);
  await expect(page.getByRole("status")).toContainText("Bonus word");
  await expect(tally(page)).toHaveText(`1/${total}`);

  const long = rest.pop();
  await player.type(long.word);
  await expect(page.getByText("The long word! +")).toBeVisible();
  const last = rest.shift();
  for (const { word } of rest) await player.type(word);
  await expect(tally(page)).toHaveText(`${total - 1}/${total}`);
  await expect(player.rank).toContainText("Master");
  await expect(page.getByRole("gridcell", { name: /faded/ })).not.toHaveCount(0);
  for (const tile of last.path) await expect(player.tiles.nth(tile)).not.toHaveClass(/faded/);
  await app.inspect("words-hunt");

  await player.type(last.word);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`All ${total} words`);
  await expect(player.rank).toContainText("Legend");
  await app.tap(/^Try a medium Hunt/);
  await expect(player.tiles).toHaveCount(16);
  await app.tap("Save and leave", "Records");
  await expect(page.getByRole("listitem")).toContainText(
    new RegExp(`Small Hunt.*Legend · All ${total} words`, "s"),
  );
});

test("a Hunt hints at a chosen length, goes on after a kill, and names what was missed", async ({
  app,
  page,
  player,
}) => {
  await player.start({ ruleSet: "hunt", huntSize: "large" });
  await expect(player.tiles).toHaveCount(25);
  const { targets } = await player.hunted();
  const [{ word }, long] = [targets[0], targets.at(-1)];
  await player.type(word);
  await app.tap(/^Words left/);
  await expect(page.getByRole("dialog")).toContainText(word);
  await app.tap(`Hint at a word of ${long.word.length} letters`);
  await expect(player.current).toContainText(`Hint: ${long.word.length} letters`);

  await app.setHidden(true);
  await expect(player.tiles).toHaveCount(0);
  await app.setHidden(false);
  await expect(player.tiles).toHaveCount(25);

  await app.restart();
  await expect(app.button(/^Continue/)).toContainText(`Hunt, 1 of ${targets.length} words`);
  await app.tap(/^Continue/);
  await expect(page.getByRole("gridcell", { name: /hint/ })).toHaveCount(1);

  await app.tap("Quit", "Save and leave", /^Continue/);
  await player.quit();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`1 of ${targets.length} words`);
  await expect(page.getByRole("group", { name: "Long word" })).toContainText(
    `${long.word}, missed`,
  );
});

test("today's Hunt is one tap from Home, and a past day's is played late", async ({
  app,
  page,
  player,
}) => {
  await setTime(app, "2027-03-08T12:00[+00:00]");
  await app.open();
  await app.tap(/^Today's Hunt/);
  await player.ready();
  await playByHints(app, player);
  const { word } = app.replies.words_submit.events[0].played;
  await app.tap("Save and leave", /^Today's Hunt/);
  await expect(tally(page)).toHaveText(/^1\//);
  await player.quit();
  await expect(page.getByRole("definition").filter({ hasText: "1 day" })).toHaveCount(2);
  await app.tap("Share");
  await expect(page.getByRole("dialog")).toContainText("d/hunt/2027-03-08");
  await expect(page.getByRole("dialog")).not.toContainText(new RegExp(`\\b${word}\\b`));

  await app.open("#/d/hunt/2027-03-06");
  await app.tap("Start");
  await expect(player.tiles).toHaveCount(25);
  await player.quit();
  await expect(page.getByText("Played late")).toBeVisible();
});

test("a Hunt's link spoils nothing, and opens at its board with no tap", async ({
  app,
  page,
  player,
}) => {
  // A small Hunt, with 20 points to beat.
  const code = "ADJ2-9HKMT-ZPFJG-02GV8-7N";
  await app.open(`#/c/${code}`);
  await player.ready();
  await expect(player.played).toContainText("To beat: 20");
  await app.expectToFitEveryScreen("words-hunt-challenge");
  const { word } = (await player.hunted()).targets.at(-1);
  await player.type(word);
  await player.expectPlayed(word);

  await follow(app, `/c/${code}`);
  await app.tap("Open the link");
  await player.expectPlayed(word);
  await player.quit();
  await app.tap("Challenge a friend");
  await expect(page.getByRole("dialog")).toContainText(/Small Hunt.*☆.*1 of \d+ words.*ADJ2-/s);
  await expect(page.getByRole("dialog")).not.toContainText(word);
});

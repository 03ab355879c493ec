import { expect, test } from "./blocks";
import { playThrough, playToTheBrink, poorTap } from "./blocks-moves";

const NAME = "<b>Zoë</b> 李👩‍👩‍👧";

test("a new player goes from setting a name, through a restart, to Scores", async ({
  app,
  page,
  player,
}) => {
  await app.open();
  await app.tap(/^Destructo-Block/);
  await expect(app.button(/^Load Game/)).toBeDisabled();
  await app.tap("Settings", /^Name/);
  await page.getByRole("textbox", { name: "Name" }).fill("x".repeat(17));
  await app.tap("Save");
  await expect(page.getByText("That's 17 characters")).toBeVisible();
  await page.getByRole("textbox", { name: "Name" }).fill(NAME);
  await app.tap("Save", "Back", /^New Game/, "Just play");
  await player.settled();

  await player.playOut();
  await expect(player.panel(/^Level 1/)).toBeVisible();
  await app.tap("Next level");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  await player.settled();
  await player.break(player.find());
  const { board, score } = player.view;
  await app.tap("Pause", "Quit and Save");
  await expect(app.button(/^Load Game Level 2/)).toBeVisible();

  await app.restart();
  await app.tap(/^Destructo-Block/, /^New Game/);
  await expect(page.getByRole("dialog")).toContainText("Replace your saved game?");
  await app.tap("Cancel", /^Load Game/);
  await player.settled();
  expect(app.replies.resume.view).toMatchObject({ board, score, level: 2 });

  await playToTheBrink(app);
  await player.resume();
  await player.break(poorTap(player.view));
  const final = player.view.score.toLocaleString("en-GB");
  await expect(player.panel("Game over")).toContainText(final);
  await expect(player.panel("Game over")).toContainText("1st of 1");
  await app.tap("Return to Menu");
  await expect(app.button(/^Load Game/)).toBeDisabled();

  // The score is entered once, however often the app starts, and keeps the name that it had.
  await app.restart();
  await app.tap(/^Destructo-Block/, "Settings", /^Name/);
  await page.getByRole("textbox", { name: "Name" }).fill("Ot\u200Bher");
  await app.tap("Save", "Back", "Scores");
  const rows = page.getByRole("list", { name: "Your scores" }).getByRole("listitem");
  await expect(rows).toHaveCount(1);
  await expect(rows).toContainText(NAME);
  await expect(rows).toContainText(final);

  await app.tap("Back", "Settings", "Reset local scores", "Reset", "Back", "Scores");
  await expect(page.getByText("No scores yet")).toBeVisible();
});

test("the tutorial is played, and leaves the saved game alone", async ({ app, page, player }) => {
  await player.start();
  await player.break(player.find());
  await app.tap("Pause", "Quit and Save", "Settings");
  const saved = await app.call("saved_games");
  await app.tap("Tutorial", "Play the tutorial");

  for (let lesson = 1; lesson <= 7; lesson++) {
    await expect(page.getByRole("heading", { name: `Tutorial, ${lesson} of 7` })).toBeVisible();
    await player.settled();
    if (lesson === 4) {
      await player.playOut(() => ({ x: 0, y: 0 }));
      await app.tap("Try again");
      await expect(player.score).toHaveText("0");
    }
    if (lesson === 5) await app.inspect("blocks-tutorial");
    await player.playOut((view) => view.hint?.cell ?? player.find());
    await app.tap(lesson < 7 ? "Next" : "Done");
  }
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  expect(await app.call("saved_games")).toEqual(saved);
});

test("a newcomer who skips the tutorial lands on level 1", async ({ app, page, player }) => {
  await app.open();
  await app.tap(/^Destructo-Block/, /^New Game/, "Play the tutorial");
  await player.settled();
  await app.tap("Skip");
  await expect(page.getByRole("heading", { name: "Level 1" })).toBeVisible();
});

test("a newcomer who backs out of the tutorial starts no game", async ({ app, page, player }) => {
  await app.open();
  await app.tap(/^Destructo-Block/, /^New Game/, "Play the tutorial");
  await player.settled();
  await page.keyboard.press("Escape");
  await expect(player.panel("Paused")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.button(/^New Game/)).toBeVisible();
  expect(await app.call("saved_games")).toEqual([]);
});

test("a game that another tab has dropped says so, and leads to the menu", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  await app.call("delete_saved_game", { id: app.replies.resume.id });
  await app.tap("Pause");
  await expect(page.getByRole("alert")).toHaveText("That game is no longer here.");
  await expect(app.button(/^New Game/)).toBeVisible();
});

test(
  "a day's result has its buttons in view, and outlasts a reload",
  { tag: "@web" },
  async ({ app, page }) => {
    const { id } = await playThrough(app, { kind: "daily", day: null });
    await app.open(`#/blocks/play/${id}`);
    await expect(app.button("Submit Score")).toBeVisible();
    await page.reload();
    await expect(app.button("Submit Score")).toBeVisible();
    await app.inspect("blocks-daily-result");
    await page.setViewportSize({ width: 320, height: 480 });
    await expect(app.button("Return to Menu")).toBeInViewport({ ratio: 0.98 });
  },
);

test("a puzzle has free undo, par, a best line, and a code that deals it again", async ({
  app,
  page,
  player,
}) => {
  await player.menu();
  await app.tap(/^Puzzle/);
  await expect(page.getByRole("radio", { name: "10×10" })).toBeChecked();
  await page.getByRole("radio", { name: "5×5", exact: true }).tap();
  await app.tap("New puzzle");
  await player.settled();
  const dealt = player.view;
  await player.break(player.find());
  for (const [button, taps] of [
    ["Undo", 0],
    ["Redo", 1],
    ["Restart", 0],
  ]) {
    await app.tap(button);
    await expect.poll(() => player.view.taps).toBe(taps);
  }
  expect(player.view.assisted).toBe(false);

  await app.tap("Hint", "Use a hint");
  while (player.view.phase === "playing") {
    await expect.poll(() => player.view.hint).not.toBeNull();
    await player.break(player.view.hint.cell);
    if (player.view.phase === "playing") await app.tap("Hint");
  }
  await expect(player.panel("Puzzle cleared!")).toContainText(/Exactly par.*Gold medal.*assisted/s);

  await app.tap("Best line");
  await expect(app.button("Next tap")).toBeVisible();
  const { frames } = app.replies.blocks_best_line;
  await app.tap(...frames.map(() => "Next tap"));
  await expect(player.score).toHaveText(dealt.par.toLocaleString("en-GB"));
  await app.tap("Close", "Share");
  const code = await page.getByRole("dialog").locator("code").innerText();

  await app.tap("Close", "Same board");
  await expect(player.score).toHaveText("0");
  expect(player.view).toEqual(dealt);

  await app.tap("Pause", "Quit and Save", /^Puzzle/);
  await page.getByRole("textbox").fill(code.slice(0, -1));
  await app.tap("Open");
  await expect(page.getByText("That isn't a puzzle code")).toBeVisible();
  await page.getByRole("textbox").fill(code.toLowerCase());
  await app.tap("Open");
  await player.settled();
  expect(player.view).toEqual(dealt);
});

test("switching apps, and being killed there, loses nothing", async ({ app, player }) => {
  await player.start();
  await player.break(player.find());
  const { board, score } = player.view;
  await app.setHidden(true);
  await expect(player.panel("Paused")).toBeVisible();
  await app.restart();
  await player.resume();
  expect(app.replies.resume.view).toMatchObject({ board, score, status: { kind: "playing" } });
});

test("Undo asks before it first marks a game assisted", async ({ app, page, player }) => {
  await player.start();
  await player.break(player.find());
  await player.break(player.find());
  await app.tap("Undo", "Cancel");
  expect(player.view).toMatchObject({ taps: 2, assisted: false });
  await app.tap("Undo", "Undo the tap");
  await expect(page.getByRole("heading", { name: "Level 1 · assisted" })).toBeVisible();
  await app.tap("Undo");
  await expect(player.score).toHaveText("0");
});

import { expect, test } from "./blocks";
import { adventure, playTaps, storedLine } from "./blocks-moves";
import { follow } from "./links";

test("a level is played from the map for three stars, which open the next", async ({
  app,
  page,
  player,
}) => {
  await player.menu();
  await app.tap(/^Adventure/);
  await expect(app.button("Level 3, locked")).toBeDisabled();
  await app.tap("Play level 1");
  await player.settled();
  await expect(page.getByText("Clear every red: 3 left").first()).toBeVisible();
  for (const cell of storedLine(1)) await player.break(cell);
  await expect(player.panel(/^Level 1/).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await app.inspect("blocks-stars");

  await app.tap("Share");
  const code = /\w{4}-\w{4}-\w{4}/.exec(await page.getByRole("dialog").innerText())[0];
  await app.tap("Close", "Next level", "Pause", "Quit and Save");
  await expect(app.button(/^Level 1, 3 of 3 stars/)).toBeEnabled();
  await expect(app.button("Level 3")).toBeEnabled();
  await app.inspect("blocks-map");

  // Level 2 was left untouched, so the link has nothing to replace.
  await follow(app, `/c/${code}`);
  await expect(page.getByRole("heading", { name: "Level 1" })).toBeVisible();
});

test("a boost is earned, and used by keyboard, among blocks that each have a name", async ({
  app,
  page,
  player,
}) => {
  const line = storedLine(60);
  let frame = await playTaps(app, adventure(60), []);
  await player.resume();
  for (const name of [
    /^stone$/,
    /in ice$/,
    /paint, turns/,
    /^row blast/,
    /^column blast/,
    /^wild/,
    /multiplier/,
  ]) {
    await expect(page.getByRole("gridcell", { name }).first()).toBeAttached();
  }
  await player.touch(player.view.board.blocks.find(({ kind }) => kind.kind === "stone"));
  await expect(player.readout).toHaveText("Only a special breaks stone");

  frame = await app.call("look", { id: frame.id });
  while (frame.view.boosts.brush === 0) {
    const turn = { id: frame.id, number: frame.number };
    frame = await app.call("blocks_tap", { turn, cell: line.shift() });
  }
  await player.resume();
  const block = player.view.board.blocks.find(({ kind }) => kind.kind === "plain");
  await page.keyboard.press("b");
  const colour = ["red", "yellow", "blue", "green", "lilac"][block.kind.colour];
  await app
    .button(new RegExp(`^Brush a block into a (?!${colour})`))
    .first()
    .press("Enter");
  await expect(player.readout).toContainText("Tap a block to turn");
  await player.breakBy(async () => {
    const steps = [...Array(block.x).fill("ArrowRight"), ...Array(block.y).fill("ArrowUp")];
    for (const key of ["Home", "PageDown", ...steps, "Space"]) await page.keyboard.press(key);
  });
  expect(player.view.boosts.brush).toBe(0);
  expect(player.view.board.blocks.find(({ id }) => id === block.id).kind).not.toEqual(block.kind);
  await app.inspect("blocks-adventure");
});

test("a level that runs out of taps says how near it came, and can be started over", async ({
  app,
  player,
}) => {
  await player.start(adventure(24));
  const smallest = ({ board: { blocks, targets } }) =>
    blocks
      .filter(({ target }) => target !== null)
      .sort((a, b) => targets[a.target].points - targets[b.target].points)[0];
  await player.playOut(smallest);
  await expect(player.panel("Out of taps")).toContainText(
    `${225 - player.view.score} points short`,
  );
  await app.tap("Start over");
  await expect(player.score).toHaveText("0");
});

test("Endless goes on to a new goal, and resumes from the menu", async ({ app, page, player }) => {
  await player.menu();
  await app.tap(/^Endless/);
  await player.settled();
  await player.playOut();
  await app.tap("Next level");
  await expect(page.getByText("Bring the gem down").first()).toBeVisible();
  await app.tap("Pause", "Quit and Save", /^Endless Endless level 2/);
  await expect(page.getByRole("heading", { name: "Endless 2" })).toBeVisible();
});

test("the daily board has one try, no Undo, and a streak", async ({ app, player }) => {
  await player.menu();
  await app.tap(/^Today's blocks/, "Start");
  await player.settled();
  await expect(app.button("Undo")).toHaveCount(0);
  await player.playOut(() => player.find());
  await expect(player.panel(/^Puzzle/)).toContainText(/from groups.*1 day/s);
  const points = `${player.view.score.toLocaleString("en-GB")} points`;
  await app.tap("Return to Menu", new RegExp(`^Today's blocks ${points}`));
  await expect(app.button("Start")).toHaveCount(0);
});

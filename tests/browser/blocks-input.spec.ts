import { expect, test } from "./blocks";
import { cellOf, playToTheBrink, poorTap } from "./blocks-moves";

/** What the game itself holds, once the page has had time to send anything. */
async function stored(app) {
  await app.settle();
  return (await app.call("look", { id: app.replies.resume.id })).view;
}

test("tapping on and on at one block is not all taken for a double tap", async ({
  app,
  player,
}) => {
  await player.start();
  const point = await player.point(player.find());
  await app.page.evaluate(() => {
    window.presses = 0;
    document.querySelector("[role=grid]").addEventListener("pointerdown", () => window.presses++);
  });
  await app.tapQuickly(Array(6).fill(point));
  expect(await app.page.evaluate(() => window.presses)).toBe(2);
});

test("pressing lights a group and shows its points, and sliding off cancels", async ({
  app,
  player,
}) => {
  await player.start();
  const [block, unlit] = [player.find(), await player.picture()];
  const { blocks, points } = player.view.board.targets[block.target];
  await app.touch("touchStart", await player.point(block));
  await expect(player.readout).toHaveText(
    `${blocks.length} blocks ×${blocks.length - 1} = ${points}`,
  );
  await expect.poll(() => player.picture()).not.toBe(unlit);
  await app.touch("touchMove", await player.point(player.find(true)));
  await app.touch("touchEnd");
  expect((await stored(app)).taps).toBe(0);

  const cell = (at) => app.page.locator(cellOf(at));
  await expect(cell(block)).toHaveAccessibleName(
    new RegExp(`group of ${blocks.length}, worth ${points}$`),
  );
  await player.break(block);
  await expect(player.score).toHaveText(points.toLocaleString("en-GB"));
  await expect(cell({ x: block.x, y: 11 })).toHaveAccessibleName("empty");
});

test("a tap off the board, on an empty cell or on a lone block changes nothing", async ({
  app,
  player,
}) => {
  await player.start();
  const block = player.find();
  await player.break(block);
  const before = await stored(app);
  const { x, y } = await player.grid.boundingBox();
  await app.swipe([{ x: x - 4, y: y + 40 }]);
  await player.touch({ x: block.x, y: 11 });
  await player.touch(player.find(true));
  await expect(player.readout).toHaveText("A lone block can't be broken");
  expect(await stored(app)).toEqual(before);
});

test("a tap straight after a flick counts", async ({ app, player }) => {
  await player.start();
  await app.flickThenTap(player.grid, "Pause");
  await expect(app.button("Resume")).toBeVisible();
});

test("with the setting on, a first tap selects and a second breaks", async ({ app, player }) => {
  await player.start(undefined, { tapTwice: true });
  await player.touch(player.find());
  await expect(player.readout).toContainText("Tap again");
  expect((await stored(app)).taps).toBe(0);
  await player.break(player.find());
});

test("hovering lights a group, and a level can be played by keys alone", async ({
  page,
  player,
}) => {
  await player.start();
  await page.hover(cellOf(player.find()));
  await expect(player.readout).toContainText("blocks ×");

  let at = { x: 0, y: 0 };
  await page.keyboard.press("Home");
  while (player.view.phase === "playing") {
    const biggest = player.find();
    const to = biggest && biggest.target !== null ? biggest : poorTap(player.view);
    for (let n = Math.abs(to.x - at.x); n > 0; n--)
      await page.keyboard.press(to.x > at.x ? "ArrowRight" : "ArrowLeft");
    for (let n = Math.abs(to.y - at.y); n > 0; n--)
      await page.keyboard.press(to.y > at.y ? "ArrowUp" : "ArrowDown");
    at = to;
    await player.breakBy(() => page.keyboard.press("Space"));
  }
  await expect(player.panel(/^Level 1/)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  await expect(player.grid).toBeFocused();
});

test("a tap during a fall hits the block that is drawn there, or nothing", async ({
  app,
  page,
  player,
}) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.menu();
  await app.tap("Settings", "Tutorial", "Play the tutorial");
  await player.settled();
  await player.playOut((view) => view.hint.cell);
  await app.tap("Next");
  await expect(page.getByRole("heading", { name: "Tutorial, 2 of 7" })).toBeVisible();
  await player.settled();

  // The red row goes, and time stops with two blues still hanging over the gap.
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.touch({ x: 2, y: 1 });
  await expect(player.grid).toHaveAttribute("aria-busy", "true");
  // The rules have a blue in the gap by now, but the player sees none.
  await player.touch({ x: 1, y: 1 });
  // They have none up here, but the player sees one.
  await player.touch({ x: 1, y: 3 });
  await expect.poll(() => player.view.taps).toBe(2);
  expect(app.replies.blocks_tap.number).toBe(app.replies.blocks_act.number + 2);
  expect(player.view.board.blocks.map(({ kind }) => kind.colour)).toEqual([2, 1, 1, 2, 2]);
  await player.touch({ x: 1, y: 1 });
  await player.touch({ x: 1, y: 3 });
  await page.clock.resume();
  await player.settled();
  expect(player.view.taps).toBe(2);
});

test("game over waits for the blocks to settle, leaves the score in view, and takes no tap", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  await playToTheBrink(app);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.resume();
  const early = page.evaluate(
    () =>
      new Promise((resolve) => {
        let moved = false;
        const watch = () => {
          const busy = document.querySelector("[role=grid]").ariaBusy === "true";
          moved ||= busy;
          if (document.querySelector("section")) resolve(busy || !moved);
        };
        new MutationObserver(watch).observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        });
      }),
  );
  await player.touch(poorTap(player.view));
  expect(await early).toBe(false);
  const over = await stored(app);
  expect(over.phase).toBe("over");

  await page.locator(cellOf({ x: 0, y: 0 })).dispatchEvent("click");
  await page.keyboard.press("u");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await stored(app)).toEqual(over);

  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [width, height] of [
    [320, 480],
    [844, 390],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await app.expectToFit(page.locator("section, section button, .score"));
    const [score, card] = [
      await player.score.boundingBox(),
      await player.panel("Game over").boundingBox(),
    ];
    expect(score.y + score.height <= card.y || score.x + score.width <= card.x).toBe(true);
  }
  await app.inspect("blocks-over");
});

test("Undo keeps the keyboard's focus, to be pressed again", async ({ app, page, player }) => {
  await player.start({ kind: "fresh", setup: { mode: "puzzle", size: 10, colours: 3 } });
  for (let tap = 0; tap < 2; tap++) await player.break(player.find());
  await app.button("Undo").focus();
  for (const taps of [1, 0]) {
    await page.keyboard.press("Enter");
    await expect.poll(() => player.view.taps).toBe(taps);
    await player.settled();
  }
});

test("Back during the last fall shows the game's end, and doesn't skip it", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  await playToTheBrink(app);
  await page.clock.install();
  await player.resume();
  const last = await player.point(poorTap(player.view));
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.swipe([last]);
  await expect(app.button("Pause")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(app.button("Submit Score")).toBeVisible();
});

test("a best line that arrives after Next level is dropped", async ({ app, page, player }) => {
  await player.start();
  await player.playOut();
  const release = app.hold("blocks_best_line");
  await app.tap("Best line", "Next level");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  release();
  await expect.poll(() => app.replies.blocks_best_line).toBeDefined();
  await player.settled();
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
});

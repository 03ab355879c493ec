// Double taps, resting thumbs, scrolls and keyboards, as the whole page meets them.
import { english, expect, test } from "./words";

for (const mouse of [false, true]) {
  test(`a double ${mouse ? "click" : "tap"} on Resume chooses no tile, and a slower second one does`, async ({
    app,
    page,
    player,
  }) => {
    await player.start({ size: 5 });
    for (const [apart, chosen] of [
      [400, 0],
      [480, 1],
    ]) {
      await app.tap("Pause");
      await app.doubleTap(app.button("Resume"), { mouse, apart, between: () => player.ready() });
      await app.settle();
      await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(chosen);
    }
  });
}

test("tiles and Take back keep up with the quickest finger", async ({ app, player }) => {
  await player.start();
  await app.tapQuickly(await player.points([0, 1, 2, 3, 7, 7]), { apart: 80 });
  await player.expectChosen([0, 1, 2, 3]);
  await app.doubleTap(app.button(/^Take back/), { apart: 80 });
  await player.expectChosen([0, 1]);
  await app.tapOverlapping(...(await player.points([5, 10])));
  await player.expectChosen([0, 1, 5, 10]);
});

test("in glide, a double click on the last letter starts no new word", async ({
  app,
  page,
  player,
}) => {
  await player.start({ ruleSet: "wordCube", wordCubeArranged: true });
  const [{ word, path }] = await player.words(4);
  const [first, ...rest] = await player.points(path);
  await page.mouse.click(first.x, first.y);
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
  await app.doubleTap(rest.at(-1), { mouse: true, between: () => player.expectPlayed(word) });
  await app.settle();
  await player.expectChosen([]);
});

for (const place of ["the margin", "the board", "Re-roll"]) {
  test(`a thumb resting on ${place} neither plays nor stops the other finger`, async ({
    app,
    player,
  }) => {
    await player.start(await english(app));
    const [dragged, tapped] = await player.words(4);
    const reroll = await app.middle(app.button(/^Re-roll/));
    const other = await app.restThumb(
      {
        "the margin": { x: 3, y: 400 },
        "the board": (await player.points([12]))[0],
        "Re-roll": { x: reroll.x, y: reroll.y - 10 },
      }[place],
    );
    await other.swipe(await player.points(dragged.path));
    await player.expectPlayed(dragged.word);
    for (const point of await player.points(tapped.path)) await other.tap(point);
    await other.tap(app.button("Submit"));
    await player.expectPlayed(tapped.word);
    await other.lift();
    await app.settle();
    await player.expectChosen([]);
    await expect(player.score).toHaveText(String(dragged.word.length + tapped.word.length));
  });
}

test("Enter after a click on Re-roll submits the word, and a held Enter re-rolls once", async ({
  app,
  page,
  player,
}) => {
  await player.start(await english(app));
  await app.button(/^Re-roll/).click();
  await expect(player.score).toHaveText("−5");
  await player.ready();
  const [{ word, path }] = await player.words(5);
  await player.tap(path);
  await page.keyboard.press("Enter");
  await player.expectPlayed(word);
  await expect(player.score).toHaveText(String(word.length - 5));

  await app.button(/^Re-roll/).focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await expect.poll(() => app.replies.words_reroll.view.score).toBe(word.length - 10);
    await app.settle();
  }
  await app.tap("Pause");
  await expect(app.button("Resume")).toBeVisible();
  expect(app.replies.pause.view.score).toBe(word.length - 10);
});

test("a word can be typed with a Russian layout", async ({ app, player }) => {
  await player.start(await english(app));
  const [{ word }] = await player.words();
  const russian = "фисвуапршолдьтщзйкыегмцчня";
  for (const letter of word.toUpperCase()) {
    await app.pressOnLayout(russian[letter.charCodeAt(0) - 65], `Key${letter}`);
  }
  await app.page.keyboard.press("Enter");
  await player.expectPlayed(word);
});

test("a scroll that starts on a slider, a switch or a choice changes nothing", async ({
  app,
  page,
  player,
}) => {
  await player.prefer();
  await app.open();
  await app.tap(/^Words/, "Settings");
  const before = await app.call("words_preferences");
  const slider = page.getByRole("slider", { name: "C", exact: true });
  const scrolled = () => page.locator("main > section").evaluate((box) => box.scrollTop);
  const along = ({ x, y }, dx, dy) =>
    [0, 1, 2, 3, 4, 5].map((step) => ({ x: x + dx * step, y: y + dy * step }));

  for (const control of [
    page.getByRole("radio", { name: "6×6" }),
    page.getByRole("switch").first(),
    slider,
  ]) {
    const [from, top] = [await app.middle(control), await scrolled()];
    await app.swipe(along(from, 3, -16), "touchCancel");
    expect(await scrolled()).toBeGreaterThan(top);
    await app.swipe(along(await app.middle(control), 3, -16));
    await expect
      .poll(async () => (await scrolled()) - (await app.settle(), await scrolled()))
      .toBe(0);
  }
  await expect(slider).toHaveValue(String(before.weights[2]));
  expect(await app.call("words_preferences")).toEqual(before);

  const weight = async () => (await app.call("words_preferences")).weights[2];
  await slider.tap();
  await expect.poll(weight).toBe(3);
  await app.swipe(along(await app.middle(slider), 14, 2));
  await expect.poll(weight).toBe(5);
  await slider.press("ArrowLeft");
  await expect.poll(weight).toBe(4);
  await slider.click();
  await expect.poll(weight).toBe(3);
});

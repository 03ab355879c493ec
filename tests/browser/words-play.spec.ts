import { english, expect, test } from "./words";

const byLength = (word) => [0, 0, 0, 1, 1, 2, 3, 5][word.length] ?? 11;

for (const [ruleSet, name, worth] of [
  ["classic", "Classic", (word) => word.length],
  ["bigDice", "Big Dice", byLength],
  ["wordCube", "WordCube", byLength],
]) {
  test(`${name}, played by touch across a kill, reaches Records and Word statistics`, async ({
    app,
    page,
    player,
  }) => {
    const changes = { bigDiceFullList: true, bigDiceArranged: true, wordCubeArranged: true };
    await app.call("words_set_preferences", { changes: { ...changes, ...(await english(app)) } });
    await app.open();
    await app.tap(/^Words/);
    await page.getByRole("radio", { name }).tap();
    await app.tap("Play");
    await player.ready();
    expect(app.replies.words_start.view.setup.choice.ruleSet).toBe(ruleSet);
    const letters = await player.letters();
    const [dragged, tapped] = await player.words(4);

    await player.drag(dragged.path);
    await player.expectPlayed(dragged.word);

    await app.restart();
    await app.tap(/^Continue/);
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
    await app.tap("Resume");
    await player.ready();
    expect(await player.letters()).toBe(letters);

    await player.tap(tapped.path);
    await app.tap("Submit");
    const score = worth(dragged.word) + worth(tapped.word);
    await expect(player.score).toHaveText(String(score));
    await player.quit();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${score} points`);

    await app.restart();
    await app.tap(/^Words/, "Records");
    await expect(page.getByRole("listitem")).toHaveText(
      new RegExp(`${name}[ ,].* 2 words, 0 re-rolls .* ${score}$`, "s"),
    );
    await app.tap("Back", "Word statistics");
    await expect(page.getByRole("rowheader")).toHaveText([dragged.word, tapped.word].sort());
  });
}

test("a newcomer who taps sees the next tiles, and is told to submit", async ({
  app,
  page,
  player,
}) => {
  await player.start(await english(app));
  await expect(player.current).toContainText("Drag or tap");
  await player.tap([0, 15]);
  await expect(page.getByRole("status")).toContainText("Letters must touch");
  await player.expectChosen([0]);
  await expect(page.getByRole("gridcell", { name: /may come next/ })).toHaveCount(3);
  await player.tap([0]);

  const [{ word, path }] = await player.words();
  await player.tap(path);
  await expect(page.getByText("Add more letters, or Submit")).toBeVisible();
  await app.doubleTap(app.button("Submit"), { mouse: true });
  await player.expectPlayed(word);
  await expect(player.score).toHaveText(String(word.length));
  await expect(player.current).not.toContainText("Already found");
});

test("a sparse swipe loses no tile, a wobbly diagonal gains none, and a cancelled one is not submitted", async ({
  app,
  page,
  player,
}) => {
  await player.start({ size: 5 });
  await player.drag([0, 2, 4, 14], null);
  await player.expectChosen([0, 1, 2, 3, 4, 9, 14]);
  await expect(page.locator(".drawn")).toHaveText(await player.spell([0, 1, 2, 3, 4, 9, 14]));
  await app.touch("touchCancel");
  await expect(player.current).toHaveText(await player.spell([0, 1, 2, 3, 4, 9, 14]));
  await page.keyboard.press("Escape");

  const [from, to] = await player.points([0, 6]);
  const tile = to.x - from.x;
  const wobbly = Array.from({ length: 13 }, (_, step) => {
    const off = (step % 2 ? 0.2 : 0) * (step % 4 === 1 ? tile : -tile);
    return { x: from.x + (step * tile) / 4 + off, y: from.y + (step * tile) / 4 };
  });
  await app.swipe(wobbly, null);
  await player.expectChosen([0, 6, 12, 18]);
});

test("a word's flourishes run on the compositor, and its tiles' jumps start and end as one", async ({
  app,
  browser,
  page,
  player,
}) => {
  await player.start();
  const [{ word, path }] = await player.words(4);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...given) {
      return window.moved[window.moved.push(animate.apply(this, given)) - 1];
    };
  });
  await browser.startTracing(page, { categories: ["blink.animations"] });
  await player.drag(path);
  await player.expectPlayed(word);
  // The second refusal comes while the first still shakes.
  for (const again of [word, word]) await player.type(again);
  const jumps = () =>
    window.moved
      .filter(({ effect }) => effect.target.matches(".tile"))
      .map(({ effect }) => `${effect.getTiming().delay} ${effect.getTiming().duration}`);
  await expect.poll(() => page.evaluate(jumps)).toHaveLength(path.length);
  await app.settle();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const animations = traceEvents.filter(({ name }) => name === "Animation");
  expect(animations.length).toBeGreaterThan(path.length);
  expect(animations.filter(({ args }) => args.data?.compositeFailed)).toEqual([]);
  expect(new Set(await page.evaluate(jumps)).size).toBe(1);
});

test("marked copies lie exactly on their tiles, and are gone in the frame that has the score", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  const [{ word, path }] = await player.words(4);
  await app.settle();
  const boxes = (tiles) =>
    tiles.evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON()));
  await player.drag(path, null);
  const chosen = await boxes(page.locator(".trail .chosen:visible"));
  expect(chosen).toHaveLength(path.length);
  expect(chosen).toEqual(await boxes(page.getByRole("gridcell", { selected: true })));

  await page.evaluate(() => {
    const opacity = (part) => getComputedStyle(document.querySelector(part)).opacity;
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => (window.first ??= [".trail", ".above"].map(opacity))).observe(
      document.querySelector(".score"),
      changes,
    );
  });
  await app.touch("touchEnd");
  await player.expectPlayed(word);
  expect(await page.evaluate(() => window.first)).toEqual(["0", "0"]);
  await expect(page.locator(".trail")).toHaveCSS("opacity", "0.999");
  await expect(page.locator(".trail .tile:visible")).toHaveCount(0);
});

test("a tap straight after a flick counts", async ({ app, page, player }) => {
  await player.start();
  await app.flickThenTap(page.getByRole("grid"), "Pause");
  await expect(app.button("Resume")).toBeVisible();
});

test("every refusal says why, and costs nothing", async ({ app, player }) => {
  await player.start({ ruleSet: "bigDice", bigDiceArranged: true });
  const all = await player.words();
  await player.tap([0]);
  // Qu is two letters, which is long enough.
  const short = (await player.letters())[0] === "q" ? "Not a word" : "Too short: 2 letters or more";
  await app.tap("Submit");
  await expect(player.current).toContainText(short);
  await player.drag([0, 4, 9, 5]);
  await expect(player.current).toContainText("Not a word");
  await player.type(all.find(({ common }) => !common).word);
  await expect(player.current).toContainText("A word, but not an everyday one");
  await player.type("zzzz");
  await expect(player.current).toContainText("Not on the board");
  await player.expectChosen([]);
  await expect(player.score).toHaveText("0");
});

test("WordCube glides with a mouse, and a word counts once", async ({ page, player }) => {
  await player.start({ ruleSet: "wordCube", wordCubeArranged: true });
  const [{ word, path }] = await player.words(4);
  const [first, ...rest] = await player.points(path);
  await page.mouse.click(first.x, first.y);
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
  await player.expectChosen(path);
  await page.mouse.click(rest.at(-1).x, rest.at(-1).y);
  await player.expectPlayed(word);
  await player.type(word);
  await expect(player.current).toContainText("Already found");
});

test("a whole game can be played by keyboard alone", async ({ app, page, player }) => {
  await player.prefer();
  await app.open();
  await app.activate(/^Words/);
  await app.activate("Play");
  await player.ready();
  const [picked, typed] = await player.words();

  await page.keyboard.press("ArrowLeft");
  let at = 0;
  for (const tile of picked.path) {
    while (at !== tile) {
      const [key, step] =
        at % 4 !== tile % 4
          ? [
              ["ArrowLeft", -1],
              ["ArrowRight", 1],
            ][Number(at % 4 < tile % 4)]
          : [
              ["ArrowUp", -4],
              ["ArrowDown", 4],
            ][Number(at < tile)];
      await page.keyboard.press(key);
      at += step;
    }
    await page.keyboard.press("Space");
  }
  await page.keyboard.press("Enter");
  await player.expectPlayed(picked.word);

  await page.keyboard.type(`${typed.word}zzz`);
  for (let extra = 0; extra < 3; extra++) await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await player.expectPlayed(typed.word);
  await expect(page.getByRole("status")).toContainText(typed.word);

  await page.keyboard.press("Escape");
  await expect(app.button("Resume")).toBeFocused();
  await app.activate("Quit");
  await expect(page.getByRole("dialog")).toBeVisible();
  await app.activate("Quit");
  await expect(app.button("Play again")).toBeVisible();
});

test("turning the phone in mid-word keeps the word, tapped or dragged", async ({
  app,
  page,
  player,
}) => {
  await player.start(await english(app));
  const [{ word, path }] = await player.words(4);
  await player.tap(path.slice(0, 1));
  await player.drag(path.slice(1, 3), null);
  await page.setViewportSize({ width: 844, height: 390 });
  await app.settle();
  await app.touch("touchEnd");
  await player.expectChosen(path.slice(0, 3));
  await player.tap(path.slice(3));
  await app.tap("Submit");
  await player.expectPlayed(word);
});

test("a drag goes on when the window's height changes a little", async ({ app, page, player }) => {
  await player.start(await english(app));
  const [{ word, path }] = await player.words(4);
  await player.drag(path.slice(0, 2), null);
  await page.setViewportSize({ width: 390, height: 836 });
  await app.settle();
  for (const point of await player.points(path.slice(2))) await app.touch("touchMove", point);
  await app.touch("touchEnd");
  await player.expectPlayed(word);
});

test("a double tap on Re-roll costs five once, and a saved game asks before it is replaced", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  const before = await player.letters();
  await app.doubleTap(app.button(/^Re-roll/), {
    between: () => expect(player.score).toHaveText("−5"),
  });
  await expect.poll(() => player.letters()).not.toBe(before);
  await app.tap("Pause", "Save and leave");
  await expect(app.button(/^Continue/)).toContainText("Classic, −5 points");
  await app.tap("Play");
  await expect(page.getByRole("dialog")).toContainText("A game is in progress");
  await app.tap("Cancel", /^Continue/);
  await expect(player.score).toHaveText("−5");
});

test("the background stops the clock and hides the board, until the player resumes", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  for (const leave of [
    () => app.setHidden(true),
    () => page.evaluate(() => window.dispatchEvent(new Event("blur"))),
  ]) {
    await leave();
    await expect(player.tiles).toHaveCount(0);
    const stopped = await player.clock.textContent();
    await app.passTime(600_000);
    await app.setHidden(false);
    await expect(app.button("Resume")).toBeVisible();
    await expect(player.clock).toHaveText(stopped);
    await app.tap("Resume");
    await expect(player.tiles).toHaveCount(16);
  }
});

test("time running out shows the result, and the first one offers English weights", async ({
  app,
  page,
  player,
}) => {
  await app.open();
  await app.tap(/^Words/);
  await page.getByRole("radio", { name: "Classic" }).tap();
  await app.tap("Play");
  await player.ready();
  expect(app.replies.words_start.view.setup.choice.weights).toEqual(Array(26).fill(1));
  await app.passTime(180_000);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("0 points");
  await expect(player.rank).toContainText(/Beginner.*short of Spotter/s);
  await app.tap(/^Play with English letters/);
  await player.ready();
  expect(app.replies.words_start.view.setup.choice).toMatchObject(await english(app));
});

test("the settings make the next game, and outlive the app", async ({ app, page, player }) => {
  await app.open();
  await app.tap(/^Words/, "Settings");
  const choose = (group, name) =>
    page.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true }).tap();
  await choose("Rule set", "Classic");
  await choose("Board size", "6×6");
  await choose("Minutes", "5");
  await expect(page.getByRole("slider", { name: /^(.|Qu)$/ })).toHaveCount(26);
  await page.getByRole("slider", { name: "Z", exact: true }).fill("5");
  await expect.poll(() => app.replies.words_set_preferences?.weights[25]).toBe(5);

  await app.restart();
  await app.tap(/^Words/, "Play");
  await expect(player.tiles).toHaveCount(36);
  expect(app.replies.words_start.limitMs).toBe(300_000);
  expect(app.replies.words_start.view.setup.choice.weights).toEqual(Array(26).fill(1).with(25, 5));
});

test("nothing moves when motion is turned off", async ({ app, page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.moved = 0;
    Element.prototype.animate = () => void window.moved++;
    for (const event of ["animationstart", "transitionrun"]) {
      addEventListener(event, () => window.moved++, true);
    }
  });
  await player.start(await english(app));
  const [{ word, path }] = await player.words(6);
  await player.drag(path);
  await player.expectPlayed(word);
  await player.drag(path);
  await expect(player.current).toContainText("Already found");
  expect(await page.evaluate(() => window.moved)).toBe(0);
});

test("a hint's text comes back after another word's verdict", async ({ app, page, player }) => {
  await player.start({ helpHints: true, ...(await english(app)) });
  await app.tap("Hint");
  await expect(player.current).toContainText("Hint:");
  const hint = await player.current.textContent();
  await page.keyboard.type("zzzz");
  await expect(page.getByRole("status")).toContainText("Not on the board");
  await page.keyboard.press("Enter");
  await expect(player.current).toContainText("Not on the board");
  await expect(player.current).toHaveText(hint);
  const initial = hint.trim()[0].toLowerCase();
  await player.type((await player.words(4)).find(({ word }) => word[0] !== initial).word);
  await expect(player.current).toContainText("point");
  await expect(player.current).toHaveText(hint);
});

test("a score of four figures is whole on every screen, and with large text", async ({
  app,
  page,
  player,
}) => {
  await player.start({ size: 8, clock: "untimed", helpHints: true, ...(await english(app)) });
  let frame = app.replies.words_start;
  for (const { path } of await player.words(5)) {
    if (frame.view.score < 1000) frame = await app.call("words_submit", { turn: frame, path });
  }
  await app.setHidden(false);
  await expect(player.score).toHaveText(/^1,0\d\d$/);
  await app.expectToFitEveryScreen("words-high-score");
  // Android's font size scales all text, whatever its unit.
  await page.locator("main").evaluate((main) => (main.style.fontSize = "30px"));
  for (const width of [320, 360, 412]) {
    await page.setViewportSize({ width, height: 800 });
    await app.expectToFit(page.locator(".figure strong, header button"));
  }
});

test("words go on being listed where no frame is drawn, as out of view", async ({
  app,
  page,
  player,
}) => {
  await player.start(await english(app));
  const words = (await player.words(4)).slice(0, 2);
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  for (const { path } of words) await player.drag(path);
  for (const { word } of words) await player.expectPlayed(word);
  await app.setHidden(true);
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
});

test("a hint doesn't flash back once its word is played", async ({ app, page, player }) => {
  await player.start({ helpHints: true, ...(await english(app)) });
  await app.tap("Hint");
  await expect(player.current).toContainText("Hint:");
  const { start, length } = app.replies.words_hint.view.hint;
  const fits = ({ word, path }) => word.length === length && path[0] === start[0];
  await player.current.evaluate((entry) => {
    const score = () => document.querySelector(".score strong").textContent;
    window.notes = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.notes.push([score(), entry.textContent])).observe(
      entry,
      changes,
    );
  });
  for (const { word, path } of (await player.words(2)).filter(fits)) {
    await player.drag(path);
    await player.expectPlayed(word);
    if (!app.replies.words_submit.view.hint) break;
  }
  await expect(player.current).toContainText("points");
  const [score, notes] = [
    await player.score.textContent(),
    await page.evaluate(() => window.notes),
  ];
  expect(notes.filter(([at, note]) => at === score && note.includes("Hint:"))).toEqual([]);
});

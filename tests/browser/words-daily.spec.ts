import { expect, setTime, test } from "./words";

const EVENING = "2027-03-10T23:00[+00:00]";
const MORNING = "2027-03-11T08:00[+00:00]";

const startDaily = (app) => app.call("words_start", { start: { kind: "daily" }, replace: false });

async function finishDaily(app) {
  const { id } = await startDaily(app);
  await app.call("quit", { id });
}

test.beforeEach(({ app }) => setTime(app, EVENING));

test("Today's board gives one try a day, and keeps a streak", async ({ app, page, player }) => {
  await app.open();
  for (const streak of [1, 2]) {
    await app.tap(/^Today's board/, "Start");
    await player.ready();
    await player.quit();
    await expect(app.button("Done")).toBeVisible();
    await expect(app.button("Submit Score")).toBeVisible();
    await expect(app.button("Play again")).toBeHidden();
    await app.tap("Done");
    await expect(page.getByRole("definition").first()).toContainText(`${streak} day`);
    await expect(app.button("Start")).toBeHidden();
    await app.shiftDate(1);
    await app.tap("Back");
  }
});

const wakings = {
  "regains focus": (app) => app.page.evaluate(() => dispatchEvent(new Event("focus"))),
  "comes back into view": (app) => app.setHidden(true).then(() => app.setHidden(false)),
  "is left alone": () => {},
};
for (const [name, wake] of Object.entries(wakings)) {
  test(`each screen has the new day's board when the app ${name}`, async ({ app, page }) => {
    // As in a device that has slept, only `wake` may prompt a look at the date.
    if (name !== "is left alone") app.hold("dateChanged");
    await app.open();
    const link = app.button(/^Today's board/);
    const screens = [
      [[], link, /0 points/, /one try/],
      [[/^Words/], link, /0 points/, /one try/],
      [[/^Today's board/], page.getByRole("main"), /0 points.*Review/, /one try.*Start/],
    ];
    for (const [way, shown, before, after] of screens) {
      await finishDaily(app);
      await app.tap(...way);
      // The page doesn't know of a game that the test has played behind it.
      await app.push({ kind: "dataChanged" });
      await expect(shown).toContainText(before);
      await app.shiftDate(1);
      await wake(app);
      await expect(shown).toContainText(after);
    }
  });
}

test("yesterday's paused game can be finished, or ended for today's", async ({
  app,
  page,
  player,
}) => {
  const { id } = await startDaily(app);
  await app.call("pause", { id });
  await setTime(app, MORNING);
  await app.open();
  await app.tap(/^Today's board/, "Start");
  await expect(page.getByRole("dialog")).toContainText("Yesterday's board is paused");
  await app.tap("Cancel");
  await app.inspect("words-daily-paused");
  await player.expectInView("Start");
  await app.tap(/^Yesterday's board/, "Resume");
  expect(app.replies.look.id).toBe(id);
  await player.quit();
  await app.tap("Done", "Start");
  await player.ready();
  expect(app.replies.words_start.view.setup.occasion.date).toBe("2027-03-11");
});

test("a friend's code for a daily board says so, and leads to it on the day", async ({
  app,
  page,
  player,
}) => {
  // 11 March 2027, with 12 points to beat.
  const code = "ADJ1-41J00-0KAK7-700RT-69N";
  await app.open();
  await app.tap(/^Words/, /^Enter a challenge/);
  await page.getByRole("textbox").fill(code);
  await expect(page.getByText(/a day that hasn't come here yet/)).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(1);

  await setTime(app, MORNING);
  await page.getByRole("textbox").fill(`Try ${code}`);
  await expect(page.getByText(/one of today's boards/)).toBeVisible();
  await expect(app.button("Accept the challenge")).toBeHidden();
  await app.inspect("words-daily-code");
  await player.expectInView("Go to Today's board");
  await app.tap("Go to Today's board", "Start");
  await player.ready();
  expect(app.replies.words_start.view.setup.occasion).toEqual({
    kind: "daily",
    date: "2027-03-11",
  });
});

test("a board played by a clock set ahead is a replay on its day", async ({
  app,
  page,
  player,
}) => {
  await app.shiftDate(5);
  await finishDaily(app);
  await app.shiftDate(-5);
  await app.open();
  // The streak shows that the core has seen this date.
  await expect(app.button(/^Calendar, /)).toBeVisible();
  await expect(app.button(/^Today's board/)).toContainText("one try");
  await app.shiftDate(5);
  await app.tap(/^Today's board/);
  await expect(page.getByText(/seen this board before/)).toBeVisible();
  await app.tap("Start");
  await player.ready();
  await player.quit();
  await expect(page.getByText("Replay: you had seen")).toBeVisible();
  await app.tap("Done");
  await expect(page.getByText(/0 points, a replay/)).toBeVisible();
  await expect(app.button("Submit Score")).toBeHidden();
});

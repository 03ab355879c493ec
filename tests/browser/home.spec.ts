import { SIZES } from "./adjoin";
import { expect, setTime, test } from "./words";

async function finishDaily(app) {
  const { id } = await app.call("words_start", { start: { kind: "daily" }, replace: false });
  await app.call("quit", { id });
}

test.beforeEach(({ app }) => setTime(app, "2027-03-10T12:00[+00:00]"));

test("Home is drawn before the core answers, and nothing moves when it does", async ({
  app,
  page,
}) => {
  await finishDaily(app);
  for (const ruleSet of ["classic", "bigDice"]) {
    await app.call("words_start", { start: { kind: "preferred", ruleSet }, replace: false });
  }
  const controls = app.button(/^(Today's|Calendar|Words|Destructo-Block|Ice Field|Settings)/);
  async function places() {
    const found = [];
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await app.expectToFit(page.getByRole("button"));
      found.push(
        await controls.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON())),
      );
    }
    return found;
  }

  const releases = ["preferences", "saved_games", "daily_day"].map((name) => app.hold(name));
  await app.open();
  await expect(app.button(/^Today's board/)).toContainText("one try");
  const before = await places();
  for (const release of releases) release();
  await expect(app.button(/^Today's board/)).toContainText("0 points");
  await expect(app.button(/^Continue/)).toBeVisible();
  expect(await places()).toEqual(before);
  expect(app.calls.filter((name) => name.startsWith("words_"))).toEqual([]);
});

test("a tap that comes before the core is kept for it", async ({ app }) => {
  const releases = ["preferences", "saved_games", "daily_day"].map((name) => app.hold(name));
  await app.open();
  await app.tap(/^Today's board/);
  for (const release of releases) release();
  await expect(app.button("Start")).toBeVisible();
});

test("the calendar opens a past board, which is played late and mends no streak", async ({
  app,
  page,
  player,
}) => {
  await setTime(app, "2027-02-27T12:00[+00:00]");
  await finishDaily(app);
  await setTime(app, "2027-03-01T12:00[+00:00]");
  await finishDaily(app);
  await app.open();
  await app.tap("Calendar, 1-day streak");
  await expect(app.button(/\b2\b/).first()).toBeDisabled();
  await expect(app.button("Next month")).toBeDisabled();
  await app.tap("Previous month");
  await expect(app.button(/\b27\b.*, 1 played$/)).toBeVisible();

  await app.tap(/\b28\b/, /^Daily board/);
  await expect(page.getByText(/marked as played late/)).toBeVisible();
  await app.tap("Start");
  await player.ready();
  await player.quit();
  await expect(page.getByRole("main")).toContainText(/Played late.*28/);
  await expect(page.getByRole("main")).toContainText(/Streak\s*1 day\s*Best streak\s*1 day/);
  await expect(app.button("Submit Score")).toBeHidden();
  await app.tap("Share");
  await expect(page.getByRole("dialog")).toContainText(/\(played late\).*d\/words\/2027-02-28/s);

  await app.tap("Close", "Back", "Back");
  await expect(app.button(/\b28\b.*, 1 played late$/)).toBeVisible();
  await app.inspect("calendar");
});

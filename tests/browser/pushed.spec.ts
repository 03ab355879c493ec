// What the core tells the page without being asked.
import { App, expect, test } from "./adjoin";
import { LEVELS } from "./blocks-moves";
import { test as ice, team } from "./ice";
import { english, setTime, test as words } from "./words";

words("time runs out without a look from the page", async ({ app, page, player }) => {
  await page.clock.install();
  await player.start();
  app.calls.length = 0;
  await page.clock.fastForward(180_000);
  await expect(player.clock).toHaveText("0:00");
  await app.passTime(180_000);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("0 points");
  expect(app.calls[0]).toBe("words_detail");
});

words("time that runs out ahead of a word's reply stays out", async ({ app, page, player }) => {
  await page.clock.install();
  await player.start(await english(app));
  const [{ word }, later] = await player.words();
  await page.clock.pauseAt(Date.now() + 60_000);
  const release = app.hold("words_submit");
  await player.type(word);
  const { id } = app.replies.words_start;
  await expect.poll(async () => (await app.call("look", { id })).view.score).toBe(word.length);
  // So that the reply's score is an old one.
  const turn = { id, number: (await app.call("look", { id })).number };
  const { score } = (await app.call("words_submit", { turn, path: later.path })).view;
  await app.passTime(180_000);
  await expect(page.locator(".ending")).toBeVisible();
  release();
  // The verdict waits for a frame.
  const afterFrames = () => page.clock.runFor(50).then(() => player.current.textContent());
  await expect.poll(afterFrames).toContain("points");
  await page.clock.runFor(200);
  await expect(page.getByRole("status")).toContainText(word);
  await expect(page.locator(".ending")).toBeVisible();
  await expect(player.score).toHaveText(String(score));
  await page.clock.resume();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${score} points`);
});

ice("computers take their turns while the page asks nothing", async ({ app, page, party }) => {
  await page.clock.install();
  await party.start(team(3, 1));
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.tap("End turn");
  await expect(party.dock).not.toContainText("Your turn");
  await expect(party.dock).toContainText("Your turn", { timeout: 60_000 });
  expect(party.scene.round).toBe(2);
  expect(app.calls.at(-1)).toBe("ice_act");
});

ice("computers wait while the log is open", async ({ app, party }) => {
  await party.start(team(5, 1));
  await party.moved(() => app.tap("End turn"));
  await app.tap("Log");
  await expect.poll(() => app.calls.slice(-2)).toEqual(["ice_act", "set_computers"]);
  await app.settle();
  const look = async () => (await app.call("look", { id: party.frame.id })).number;
  const number = await look();
  await app.passTime(60_000);
  expect(await look()).toBe(number);
  await party.moved(() => app.tap("Close"));
});

ice("a flag is planted though a computer has just moved", async ({ app, page, party }) => {
  await party.start(team(5, 1));
  app.hold("frame");
  await party.moved(() => app.tap("End turn"));
  const { id, number } = party.frame;
  await expect.poll(async () => (await app.call("look", { id })).number).toBeGreaterThan(number);
  await page.keyboard.press("g");
  await expect.poll(() => app.replies.ice_act.events).toMatchObject([{ kind: "marked", who: 0 }]);
});

test("midnight brings the new board to the home screen", async ({ app }) => {
  await setTime(app, "2027-03-10T23:59[-08:00]");
  const { id } = await app.call("words_start", { start: { kind: "daily" }, replace: false });
  await app.call("quit", { id });
  await app.open();
  await expect(app.button(/^Today's board/)).toContainText("0 points");
  await setTime(app, "2027-03-11T00:00[-08:00]");
  await expect(app.button(/^Today's board/)).toContainText("one try");
});

test(
  "a game that another copy starts appears on the home screen",
  { tag: "@installed" },
  async ({ app, page }) => {
    await app.open();
    await expect(app.button("Statistics")).toBeVisible();
    const other = new App(page, app.folder);
    await other.call("blocks_start", { start: LEVELS, replace: false });
    await other.close();
    await expect(app.button(/^Continue/)).toContainText("Destructo-Block");
  },
);

import { expect, test } from "./window";

test("a game with computer teammates is won, with a restart in the middle", async ({ app }) => {
  const state = () =>
    app.evaluate(() => {
      const main = document.querySelector("main");
      if (!main.querySelector("[aria-label=Actions]")) return "ended";
      return main.innerText.includes("Your turn") ? "mine" : "theirs";
    });
  const log = () => app.text("[aria-label=Log]");
  const round = async () => Number(/Round (\d+)/.exec(await app.text("header"))[1]);

  /** Takes each suggestion with the mouse, and skips the computers' turns. */
  async function playUntil(done) {
    for (let now = await state(); now !== "ended"; now = await state()) {
      if (now === "theirs") {
        await app.type("k");
        await expect.poll(state, { intervals: [50] }).not.toBe("theirs");
      } else if (await done()) return;
      else {
        const before = await log();
        await app.press("Suggest a move");
        await app.drag([await app.middle("button.pointed")]);
        await expect.poll(log, { intervals: [50] }).not.toBe(before);
      }
    }
  }

  await app.press("Ice Field", "Play", "Just play");
  await app.expectText("Your turn");
  await playUntil(async () => (await round()) >= 2);
  const before = await log();
  await app.picture("ice-play");

  await app.restart();
  await app.press("Continue", "Resume");
  await app.expectText("Your turn");
  expect(await log()).toBe(before);
  await playUntil(() => false);
  await app.expectText("Rescued!");
  await app.picture("ice-won");

  await app.press("Menu", "Results");
  await app.expectText(/Easy\s+3\s+1\s+0\s+\d+/, "table");
});

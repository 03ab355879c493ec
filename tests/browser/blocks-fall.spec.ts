// A benchmark, not a check: BENCH=1 npx playwright test --project=browser blocks-fall.spec
import { test } from "./blocks";
import { LEVELS } from "./blocks-moves";

const BOARDS = {
  level: LEVELS,
  "15×15 puzzle": { fresh: { mode: "puzzle", size: 15, colours: 5 } },
};
const TAPS = 8;

test.skip(!process.env.BENCH, "a benchmark");
test.use({ deviceScaleFactor: 2 });
test.describe.configure({ timeout: 600_000 });

for (const [name, start] of Object.entries(BOARDS)) {
  test(`the longest task during falls on a ${name}`, async ({ app, browser, page, player }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.call("set_preferences", { changes: { musicVolume: 35 } });
    const devtools = await page.context().newCDPSession(page);
    for (const rate of [1, 4]) {
      await player.start(start);
      // Every point is found first, so that the trace holds none of the test's own scripts.
      const { x, y, width, height } = await player.grid.boundingBox();
      const cell = width / player.view.board.width;
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      for (let tap = 0; tap < TAPS && player.view.phase === "playing"; tap++) {
        const lowest = player.view.board.blocks
          .filter(({ target }) => target !== null)
          .sort((a, b) => a.y - b.y)[0];
        await app.swipe([
          { x: x + (lowest.x + 0.5) * cell, y: y + height - (lowest.y + 0.5) * cell },
        ]);
        await page.waitForTimeout(1200);
      }
      const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

      const main = traceEvents.filter((event) => event.args?.name === "CrRendererMain");
      const tasks = traceEvents.filter(
        (event) =>
          event.name === "RunTask" &&
          main.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
      );
      const longest = (field) =>
        (Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000).toFixed(1);
      console.log(
        `${name}, CPU slowed ${rate}×, ${player.view.taps} taps: ${longest("tdur")} ms of CPU time, ${longest("dur")} ms by the clock`,
      );
    }
  });
}

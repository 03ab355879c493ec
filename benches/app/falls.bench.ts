// Destructo-Block's falls in Chromium, at a phone's size, with the music on.
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "../../tests/browser/blocks";
import { adventure, LEVELS, storedLine } from "../../tests/browser/blocks-moves";
import { row } from "./table";
import { longestTask } from "./tasks";

const BOARDS = {
  level: LEVELS,
  "15×15 puzzle": { kind: "fresh", setup: { mode: "puzzle", size: 15, colours: 5 } },
  "level of Adventure": adventure(60),
};
/** Too few to end a level, whose card is no part of a fall. */
const TAPS = 6;

test.use({ deviceScaleFactor: 2 });

for (const [name, start] of Object.entries(BOARDS)) {
  test(`falls on a ${name}`, async ({ app, page, player }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.call("set_preferences", { changes: { musicVolume: 35 } });

    async function measure(rate) {
      await player.start(start);
      // Every point is found first, so that the trace holds none of the test's own scripts.
      const { x, y, width, height } = await player.grid.boundingBox();
      const cell = width / player.view.board.width;
      return longestTask(page, rate, async () => {
        for (let tap = 0; tap < TAPS && player.view.phase === "playing"; tap++) {
          const { taps, board } = player.view;
          const open = board.blocks.filter(({ target }) => target !== null);
          const [lowest] = open.sort((a, b) => a.y - b.y);
          const point = { x: x + (lowest.x + 0.5) * cell, y: y + height - (lowest.y + 0.5) * cell };
          await app.swipe([point]);
          await sleep(1200);
          if (player.view.taps === taps) throw new Error("a tap broke nothing");
        }
      });
    }
    const [slowed, plain] = [await measure(4), await measure(1)];
    row(`Longest task in a fall on a ${name}, CPU slowed 4×`, slowed, plain, "50 ms");
  });
}

test("frames in the bursts of Adventure's last level", async ({ app, page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.call("set_preferences", { changes: { musicVolume: 35 } });
  const devtools = await page.context().newCDPSession(page);

  async function measure(rate) {
    await player.start(adventure(60));
    const line = storedLine(60).slice(0, -1);
    const points = await Promise.all(line.map((cell) => player.point(cell)));
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const frames = await page.evaluateHandle(() => {
      const times = [];
      const note = (now) => times.push(now) && requestAnimationFrame(note);
      requestAnimationFrame(note);
      return times;
    });
    for (const point of points) {
      await app.swipe([point]);
      await sleep(1500);
    }
    const times = await frames.jsonValue();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    if (player.view.taps !== line.length) throw new Error("a tap broke nothing");
    const late = times.slice(1).filter((time, at) => time - times[at] > 25).length;
    const perSecond = (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
    return `${perSecond.toFixed(1)} (${late} of ${times.length} late)`;
  }
  const [slowed, plain] = [await measure(4), await measure(1)];
  row("Frames a second through a level of Adventure, CPU slowed 4×", slowed, plain, "60");
});

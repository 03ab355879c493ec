// Ice Field's blizzard and fall in Chromium, at a phone's size, on its smallest and largest fields.
import { besideStart, team, test } from "../../tests/browser/ice";
import { row } from "./table";

const EVENT_MS = 2500;
const isHole = ({ footing }) => footing.kind === "hole";

/** Each leaves the game one key short of its event, and gives that key. */
const EVENTS = {
  async blizzard({ page, party }, setup) {
    await party.start(setup, ({ blizzard }) => blizzard === 1);
    while (party.scene.current < setup.team.length - 1) {
      await party.moved(() => page.keyboard.press("e"));
    }
    return "e";
  },
  async fall({ app, party }, setup) {
    await party.start(setup, (scene) => besideStart(scene, isHole) !== undefined);
    await party.reach(besideStart(party.scene, isHole));
    await app.tap("Move");
    await app.button("Step in").focus();
    return "Enter";
  },
};

/** Runs in the page, and gives the time between each frame and the next. */
async function watch(ms) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, before) => time - times[before]);
}

test.use({ deviceScaleFactor: 2 });

for (const [name, prepare] of Object.entries(EVENTS)) {
  for (const size of [3, 10]) {
    test(`a ${name}, with ${size}`, async ({ app, page, party }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Performance.enable");
      const worked = async () => {
        const { metrics } = await devtools.send("Performance.getMetrics");
        return 1000 * metrics.find((metric) => metric.name === "ThreadTime").value;
      };

      async function measure(rate) {
        const key = await prepare({ app, page, party }, team(size, size, "normal"));
        await page.waitForTimeout(1000);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate });
        const before = await worked();
        const [gaps] = await Promise.all([
          page.evaluate(watch, EVENT_MS),
          page.keyboard.press(key),
        ]);
        const work = ((await worked()) - before) / gaps.length;
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        if (!party.frame.events.some(({ kind }) => kind === "blizzard" || kind === "fell")) {
          throw new Error(`there was no ${name}`);
        }
        const perSecond = ((1000 * gaps.length) / EVENT_MS).toFixed(0);
        // Slowing keeps the thread busy, so only the plain run shows what a frame takes.
        return rate === 1 ? `${perSecond} (${work.toFixed(1)} ms of work each)` : perSecond;
      }
      const [slowed, plain] = [await measure(4), await measure(1)];
      row(`Frames a second in a ${name}, team of ${size}, CPU slowed 4×`, slowed, plain, "60");
    });
  }
}

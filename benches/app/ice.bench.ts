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

/** Runs in the page. Gives the wait from the key to the event's first frame, and the frames after. */
async function watch(ms) {
  const frame = () => new Promise(requestAnimationFrame);
  const { timeStamp } = await new Promise((pressed) => addEventListener("keydown", pressed, true));
  do await frame();
  while (!document.querySelector(".headline"));
  await new Promise((drawn) => setTimeout(drawn));
  const [began, times] = [performance.now(), []];
  do times.push(await frame());
  while (times.at(-1) - times[0] < ms);
  const perSecond = (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
  return { wait: began - timeStamp, perSecond };
}

test.use({ deviceScaleFactor: 2 });

for (const [name, prepare] of Object.entries(EVENTS)) {
  for (const size of [3, 10]) {
    test(`a ${name}, with ${size}`, async ({ app, page, party }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      const devtools = await page.context().newCDPSession(page);

      async function measure(rate) {
        const key = await prepare({ app, page, party }, team(size, size, "normal"));
        await page.waitForTimeout(1000);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate });
        const [seen] = await Promise.all([
          page.evaluate(watch, EVENT_MS),
          page.waitForTimeout(100).then(() => page.keyboard.press(key)),
        ]);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        if (!party.frame.events.some(({ kind }) => kind === "blizzard" || kind === "fell")) {
          throw new Error(`there was no ${name}`);
        }
        return `${seen.perSecond.toFixed(0)}, after a wait of ${seen.wait.toFixed(0)} ms`;
      }
      const [slowed, plain] = [await measure(4), await measure(1)];
      row(`Frames a second in a ${name}, team of ${size}, CPU slowed 4×`, slowed, plain, "60");
    });
  }
}

// The page in Chromium, the engine of Android's WebView, at a phone's size.
import { setTimeout as sleep } from "node:timers/promises";
import { scriptSizes } from "../../tests/browser/scripts";
import { english, test } from "../../tests/browser/words";
import { row } from "./table";

test("scripts", async ({ app }) => {
  const { home, games } = await scriptSizes(app);
  row("Scripts for the home screen, gzipped", `${home.toFixed(0)} KB`, "", "60 KB");
  const added = Object.entries(games).map(([title, size]) => `${title} ${size.toFixed(0)} KB`);
  row("Scripts that opening a game adds", added.join(", "), "", "on demand");
});

test("drags", async ({ app, player, page, browser }) => {
  await player.start({ size: 8, introduced: true, ...(await english(app)) });
  const words = (await player.words(5)).slice(0, 12);
  const drags = await Promise.all(words.map(({ path }) => player.points(path)));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const categories = ["disabled-by-default-devtools.timeline", "__metadata"];
  await browser.startTracing(page, { categories });
  for (const points of drags) {
    await app.swipe(points);
    await sleep(400);
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await player.expectPlayed(words.at(-1).word);

  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(thread);
  const tasks = traceEvents.filter((one) => one.name === "RunTask" && main.includes(thread(one)));
  if (tasks.length === 0) throw new Error("the trace holds no task");
  const longest = (clock) => (Math.max(...tasks.map((task) => task[clock] ?? 0)) / 1000).toFixed(0);
  const shown = `${longest("dur")} ms (${longest("tdur")} ms of CPU)`;
  row("Longest task in a drag, CPU slowed 4×", shown, "", "50 ms");
});

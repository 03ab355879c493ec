// The page in Chromium, the engine of Android's WebView, at a phone's size.
import { setTimeout as sleep } from "node:timers/promises";
import { scriptSizes } from "../../tests/browser/scripts";
import { english, test } from "../../tests/browser/words";
import { row } from "./table";
import { longestTask } from "./tasks";

test("scripts", async ({ app }) => {
  const { home, games } = await scriptSizes(app);
  row("Scripts for the home screen, gzipped", `${home.toFixed(0)} KB`, "", "60 KB");
  const added = Object.entries(games).map(([title, size]) => `${title} ${size.toFixed(0)} KB`);
  row("Scripts that opening a game adds", added.join(", "), "", "on demand");
});

test("drags", async ({ app, player, page }) => {
  await player.start({ size: 8, introduced: true, ...(await english(app)) });
  const words = await player.words(5);

  async function measure(rate) {
    const some = words.splice(0, 12);
    const drags = await Promise.all(some.map(({ path }) => player.points(path)));
    const longest = await longestTask(page, rate, async () => {
      for (const points of drags) {
        await app.swipe(points);
        await sleep(400);
      }
    });
    await player.expectPlayed(some.at(-1).word);
    return longest;
  }
  row("Longest task in a drag, CPU slowed 4×", await measure(4), await measure(1), "50 ms");
});

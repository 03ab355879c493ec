// Each screen of Destructo-Block and Ice Field keeps its main action in view.
import { mergeTests } from "@playwright/test";
import { join } from "node:path";
import { expect, test as blocks } from "./blocks";
import { LEVELS, playToTheBrink, poorTap } from "./blocks-moves";
import { besideStart, team, test as ice } from "./ice";

const test = mergeTests(blocks, ice);
const WINDOWS = [
  [320, 480],
  [480, 320],
  [844, 390],
  [1280, 800],
];

/** The buttons named are wholly in view in every window, with text at 100% and 200%. */
async function expectInView(app, screen, ...names) {
  const { page } = app;
  const size = page.viewportSize();
  const within = page.locator("dialog[open], body:not(:has(dialog[open]))");
  await expect(app.button(names[0], within)).toBeVisible();
  for (const text of ["200%", ""]) {
    await page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await app.settle();
      const where = `fit-${screen}-${width}${text && "-large"}`;
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${where}.png`) });
      for (const name of names) {
        await expect
          .soft(app.button(name, within), where)
          .toBeInViewport({ ratio: 0.98, timeout: 1000 });
      }
    }
  }
  await page.setViewportSize(size);
}

test("Destructo-Block's menus keep their main action in view", async ({ app }) => {
  await app.open();
  await app.tap(/^Destructo-Block/);
  await expectInView(app, "blocks-menu", /^Adventure/);
  await app.tap("Scores");
  await expectInView(app, "blocks-no-scores", "Play");
  await app.tap("Back", /^Puzzle/);
  await expectInView(app, "blocks-puzzle", "New puzzle");
  await app.tap("Back", "Settings", /^Name/);
  await expectInView(app, "blocks-name", "Save");
  await app.tap("Cancel", "Back", /^New Game/);
  await expectInView(app, "blocks-offer", "Play the tutorial");
  await app.tap("Just play", "Pause", "Quit and Save");
  await expectInView(app, "blocks-menu-saved", /^Load Game/);
});

test("Destructo-Block's cards keep their main action in view", async ({ app, player }) => {
  await player.start({ kind: "fresh", setup: { mode: "puzzle", size: 5, colours: 5 } });
  await app.tap("Pause");
  await expectInView(app, "blocks-pause", "Resume", "Quit and Save");
  await app.tap("Resume");
  await player.settled();
  await player.playOut();
  await expectInView(app, "blocks-stuck", "Step back", "Finish with this score");
  await app.tap("Finish with this score");
  await expectInView(app, "blocks-finished", "Play again", "Return to Menu");

  await player.start(LEVELS);
  const last = poorTap(await playToTheBrink(app));
  await player.resume();
  await player.break(last);
  await expectInView(app, "blocks-over", "Play again", "Return to Menu", "Submit Score");
  await app.tap("Submit Score");
  await expectInView(app, "online-no-server", "Save", "Close");
  await app.tap("Close", "Best line");
  await expectInView(app, "blocks-best-line", "Play", "Next tap", "Close");
  await app.tap("Close", "Return to Menu", "Settings", "Tutorial", "Play the tutorial");
  await player.settled();
  await expectInView(app, "blocks-lesson", "Skip");
  await player.playOut((view) => view.hint.cell);
  await expectInView(app, "blocks-lesson-end", "Next");
});

test("Ice Field's menus keep their main action in view", async ({ app }) => {
  await app.open();
  await app.tap(/^Ice Field/);
  await expectInView(app, "ice-menu", /^Play/);
  await app.tap("Results");
  await expectInView(app, "ice-no-results", "Play");
  await app.tap("Back", /^Choose a team/);
  await expectInView(app, "ice-set-up", "Start");
  await app.tap("Start");
  await expectInView(app, "ice-offer", "Tutorial", "Just play");
  await app.tap("Tutorial");
  await expectInView(app, "ice-lesson", "End turn", "Pause");
});

test("a game of Ice Field keeps its main action in view", async ({ app, party }) => {
  const isHole = ({ footing }) => footing.kind === "hole";
  await party.start(team(10), (scene) => besideStart(scene, isHole) !== undefined);
  await party.reach(besideStart(party.scene, isHole));
  await party.moved(() => app.tap("Move", "Step in"));
  await expectInView(app, "ice-water", "Rescue Siku", "End turn");
  await app.tap("The team");
  await expectInView(app, "ice-team", "Close");
  await app.tap("Close", "Log");
  await expectInView(app, "ice-log", "Close");
  await app.tap("Close", "Pause");
  await expectInView(app, "ice-pause", "Resume");
  await app.tap("Give up", "End the game");
  await expectInView(app, "ice-ending", "Play again", "Menu");
  await app.tap("Replay", "Next move");
  await expectInView(app, "ice-replay", "Play", "Close the replay");
});

// The main screens and dialogs have room, on the smallest phone, for text 40% longer.
import { expect, test } from "./adjoin";
import { test as blocks } from "./blocks";
import { LEVELS, playToTheBrink, poorTap } from "./blocks-moves";
import { besideStart, team, test as ice } from "./ice";
import { expectRoomForLongerText, longerMisfits } from "./longer";
import { test as words } from "./words";

test.use({ viewport: { width: 320, height: 480 }, reducedMotion: "reduce" });

/** Each step is a screen's name, and the buttons that lead to it from the one before. */
async function tour(app, steps) {
  for (const [name, taps] of Object.entries(steps)) {
    for (const tap of taps) {
      const before = await app.page.locator("body").innerText();
      await app.tap(tap);
      await expect(app.page.locator("body")).not.toHaveText(before, { useInnerText: true });
    }
    await expectRoomForLongerText(app, name);
  }
}

test("the check finds text that fits only in English", async ({ app, page }) => {
  await app.open("#/settings");
  const heading = page.getByRole("heading", { name: "Sound" });
  await heading.evaluate(({ style }) => (style.width = "fit-content"));
  const { width } = await heading.boundingBox();
  await heading.evaluate(({ style }, width) => {
    Object.assign(style, { width: `${width}px`, overflow: "hidden", whiteSpace: "nowrap" });
  }, width);
  expect(await longerMisfits(app, "cut")).toContain('cut, longer: "Soundnd" is cut off');
  await expect(heading).toHaveText("Sound");
});

test("the shell has room for longer text", async ({ app }) => {
  await app.open();
  await expect(app.button(/^Calendar, /)).toBeVisible();
  await tour(app, {
    home: [],
    calendar: [/^Calendar/],
    "calendar-day": [/^Tuesday,? 9 March/],
    statistics: ["Close", "Back", "Statistics"],
    about: ["Back", "About"],
    settings: ["Back", "Settings"],
    data: [/^Your data/],
    daily: ["Back", "Back", /^Today's board/],
    leaderboard: ["Leaderboard"],
  });
});

words("Words has room for longer text", async ({ app, player }) => {
  await player.prefer();
  await app.open();
  await tour(app, {
    "words-menu": [/^Words/],
    "words-guide": ["How to play"],
    "words-settings": ["Back", "Settings"],
    "words-challenge": ["Back", /^Enter a challenge/],
    "words-solve": ["Back", /^Solve a board/],
    "words-classic": ["Back", "Play"],
  });
  await player.type((await player.words(4))[0].word);
  await tour(app, {
    "words-found": [],
    "words-paused": ["Pause"],
    "words-quit": ["Quit"],
  });
  await app.tap("Quit");
  await expect(app.button("Play again")).toBeVisible();
  await tour(app, {
    "words-result": [],
    "words-share": ["Challenge a friend"],
    "words-records": ["Close", "Back", "Records"],
    "words-progress": ["Back", "Progress"],
    "words-practice": ["Back", /^Practice/],
  });
  await player.start({ ruleSet: "rush" });
  await tour(app, { "words-rush": [] });
  await player.start({ ruleSet: "hunt" });
  await tour(app, {
    "words-hunt": [],
    "words-ledger": [/^Words left/],
    "words-hunt-quit": ["Close", "Quit"],
    "words-hunt-menu": ["Save and leave"],
    "home-saved": ["Back"],
    saved: [/^Games in progress/],
  });
});

blocks("Destructo-Block has room for longer text", async ({ app, player }) => {
  await app.open();
  await tour(app, {
    "blocks-menu": [/^Destructo-Block/],
    "blocks-scores": ["Scores"],
    "blocks-puzzle": ["Back", /^Puzzle/],
    "blocks-settings": ["Back", "Settings"],
    "blocks-offer": ["Back", /^New Game/],
  });
  await player.menu();
  await tour(app, { "blocks-map": [/^Adventure/] });
  await player.start(LEVELS);
  await tour(app, { "blocks-play": [], "blocks-pause": ["Pause"] });
  await app.tap("Resume");
  const last = poorTap(await playToTheBrink(app));
  await player.resume();
  await player.break(last);
  await expect(app.button("Play again")).toBeVisible();
  await tour(app, { "blocks-over": [], "blocks-best-line": ["Best line"] });
  await app.tap("Close", "Return to Menu", "Settings", "Tutorial", "Play the tutorial");
  await player.settled();
  await tour(app, { "blocks-lesson": [] });
});

ice("Ice Field's menus have room for longer text", async ({ app }) => {
  await app.open();
  await tour(app, {
    "ice-menu": [/^Ice Field/],
    "ice-expeditions": [/^Expeditions/],
    "ice-set-up": ["Back", /^Choose a team/],
    "ice-offer": ["Start"],
  });
  await app.tap("Tutorial");
  await expect(app.button("End turn")).toBeVisible();
  await tour(app, { "ice-lesson": [] });
});

ice("a game of Ice Field has room for longer text", async ({ app, party }) => {
  const isHole = ({ footing }) => footing.kind === "hole";
  await party.start(team(10), (scene) => besideStart(scene, isHole) !== undefined);
  await tour(app, { "ice-play": [] });
  await party.reach(besideStart(party.scene, isHole));
  await party.moved(() => app.tap("Move", "Step in"));
  await tour(app, {
    "ice-water": [],
    "ice-team": ["The team"],
    "ice-log": ["Close", "Log"],
    "ice-pause": ["Close", "Pause"],
    "ice-give-up": ["Give up"],
  });
  await app.tap("End the game");
  await expect(app.button("Play again")).toBeVisible();
  await tour(app, {
    "ice-ending": [],
    "ice-replay": ["Replay", "Next move"],
  });
});

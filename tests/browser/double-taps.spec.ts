// A double tap on any control, on any screen, comes to the same as a single tap.
import { expect, test } from "./adjoin";
import { LEVELS, playToTheBrink, poorTap } from "./blocks-moves";
import { team } from "./ice";
import { test as online } from "./online";
import { Walk } from "./walk";
import { english, test as words } from "./words";

/** The only controls that may act on a second tap, each of which is free or easily taken back. */
const REPEATING = /> (Undo|Redo|Take back|Next (tap|move|month)|Previous|Zoom|Add a|Remove|a floe)/;

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });
test.slow();

/**
 * Walks from the screen that `enter` opens, to every control that matches `within`. It must
 * come upon each of `landmarks`, lest it pass by going nowhere.
 */
async function walk(app, { enter, within, landmarks }) {
  await app.call("set_preferences", { changes: { muted: true } });
  const walk = new Walk(app);
  await walk.everywhere(enter, (control) => within.test(control));
  expect([...walk.tried]).toEqual(expect.arrayContaining(landmarks.map(expect.stringMatching)));
  expect([...walk.repeating].filter((control) => !REPEATING.test(control))).toEqual([]);
}

words("the shell", { tag: "@installed" }, async ({ app, player }) => {
  await player.record();
  await app.call("blocks_start", { start: LEVELS, replace: true });
  await walk(app, {
    enter: () => {},
    within: /^shell/,
    landmarks: [/Adjoin > Continue/, /Your data > Import/, /> Close/],
  });
});

words("Words", { tag: "@installed" }, async ({ app, player }) => {
  await player.record({ changes: { helpHints: true, ...(await english(app)) } });
  await app.call("words_start", {
    start: { kind: "preferred", ruleSet: "classic" },
    replace: false,
  });
  await walk(app, {
    enter: () => app.tap(/^Words/),
    // A room's screens change by its own clock.
    within: /^words: (?!Race the computer)/,
    landmarks: [/Words > Play/, /In play > Submit/, /Solve a board > Solve/],
  });
});

for (const [name, taps, within, landmarks] of [
  ["replacing", [/^Words/, "Play"], /in progress/, [/> End it and start/]],
  ["ending", [/^Continue/, "Resume"], /^words: (In play|Quit|#)/, [/> Re-roll/, /> Play again/]],
]) {
  test(`${name} a saved game of Words`, { tag: "@installed" }, async ({ app }) => {
    const start = { kind: "preferred", ruleSet: "classic" };
    await app.call("words_set_preferences", { changes: { ruleSet: "classic" } });
    const turn = await app.call("words_start", { start, replace: false });
    await app.call("words_reroll", { turn });
    await walk(app, { enter: () => app.tap(...taps), within, landmarks });
  });
}

test("Destructo-Block", { tag: "@installed" }, async ({ app }) => {
  await app.call("blocks_start", { start: LEVELS, replace: true });
  await walk(app, {
    enter: () => app.tap(/^Destructo-Block/),
    within: /^blocks/,
    landmarks: [/> New Game/, /> Replace/, /> New puzzle/, /> Resume/],
  });
});

online(
  "the end of a game of levels, and the leaderboard",
  { tag: "@installed" },
  async ({ app, player, server }) => {
    await app.call("online_set_server", { address: server.address });
    await app.call("blocks_set_preferences", { changes: { introduced: true } });
    await app.call("set_player_name", { name: "Ada" });
    await app.call("blocks_start", { start: LEVELS, replace: true });
    const last = poorTap(await playToTheBrink(app));
    await walk(app, {
      enter: async () => {
        await app.tap(/^Continue/);
        await player.settled();
        await player.touch(last);
      },
      within: /^blocks: (?!Destructo-Block|Settings|Puzzle|Instructions|Paused)/,
      landmarks: [/> Submit Score/, /> Play again/, /Best line > Close/],
    });
  },
);

for (const [name, start, landmarks] of [
  ["a level", LEVELS, [/> Next level/]],
  [
    "a puzzle",
    { kind: "fresh", setup: { mode: "puzzle", size: 10, colours: 5 } },
    [/> Finish with/, /> Share/],
  ],
]) {
  test(`the end of ${name}`, { tag: "@installed" }, async ({ app }) => {
    await app.call("blocks_set_preferences", { changes: { introduced: true } });
    let frame = await app.call("blocks_start", { start, replace: true });
    for (let cell; (cell = poorTap(frame.view));) {
      frame = await app.call("blocks_tap", { turn: frame, cell: { x: cell.x, y: cell.y } });
    }
    await walk(app, {
      enter: () => app.tap(/^Continue/),
      within: /^blocks: (Level|#×# puzzle)/,
      landmarks,
    });
  });
}

test("Ice Field", { tag: "@installed" }, async ({ app }) => {
  await app.call("ice_set_preferences", { changes: { setup: team(3) } });
  const turn = await app.call("ice_start", { setup: team(3), replace: true });
  await app.call("ice_act", { turn, who: 0, act: { kind: "endTurn" } });
  await walk(app, {
    enter: () => app.tap(/^Ice Field/),
    within: /^ice/,
    landmarks: [/> Build igloo/, /> End turn/, /> End the game/, /> Close the replay/],
  });
});

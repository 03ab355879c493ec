import { SIZES } from "./adjoin";
import { besideStart, expect, team, test } from "./ice";

const isHole = ({ footing }) => footing.kind === "hole";
const isBlind = ({ footing }) => footing.kind === "unknown";

test("a team of 10 wins by touch on the smallest phone", async ({ app, page, party }) => {
  test.slow();
  await page.setViewportSize(SIZES[0]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await app.tap(/^Ice Field/, /^Choose a team/, ...Array(7).fill("Add a character"));
  await expect(page.getByRole("heading", { name: "Team of 10" })).toBeVisible();
  await expect(app.button("Add a character")).toBeDisabled();
  await app.tap("Start", "Just play");
  await expect(party.floe(81)).toBeAttached();
  expect((await party.floe(0).boundingBox()).width).toBeGreaterThan(44);

  while (party.frame.status.kind === "playing") {
    if (party.personsTurn) await party.touch((await party.advice()).act);
    else await party.skip();
  }
  await expect(page.getByRole("heading", { name: "Rescued!" })).toBeVisible();
  await app.expectToFit(page.locator("main button"));
});

test("the tutorial is won by keyboard alone", async ({ app, page, party }) => {
  await page.setViewportSize(SIZES[4]);
  const { keyboard } = page;
  const play = async (...moves) => {
    for (const keys of moves) {
      await party.moved(async () => {
        for (const key of keys.split(" ")) await keyboard.press(key);
      });
    }
  };
  await app.open();
  await app.activate(/^Ice Field/);
  await app.activate(/^Tutorial/);
  await play("ArrowRight Enter", "ArrowRight Enter", "Enter", "i", "ArrowRight m", "s");
  while ((await party.floe(10).getAttribute("aria-current")) !== "true") await keyboard.press("n");
  await play("m", "c");
  await keyboard.press("k");
  await party.awaitTurn();
  await expect(page.getByRole("region", { name: "Log" })).toContainText("Nuka fell in at C3!");
  await play("r", "g", "e", "d");
  while ((await party.floe(6).getAttribute("aria-current")) !== "true") await keyboard.press("n");
  await play("m", "s", "e");
  await keyboard.press("k");
  await party.awaitTurn();
  await play("i", "d", "a");
  await expect(page.getByRole("heading", { name: "Rescued!" })).toBeFocused();
  await app.activate("Play a real game");
  await expect(party.floe(32)).toBeAttached();
});

test("a dealt game is won by keyboard alone", async ({ app, page, party }) => {
  test.slow();
  await page.setViewportSize(SIZES[4]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await app.activate(/^Ice Field/, /^Choose a team/, "Start", "Just play");
  await expect(party.floe(32)).toBeAttached();

  while (party.frame.status.kind === "playing") {
    if (party.personsTurn) await party.type((await party.advice()).act);
    else {
      await page.keyboard.press("k");
      await party.awaitTurn();
    }
  }
  await expect(page.getByRole("heading", { name: "Rescued!" })).toBeFocused();
});

test("a step into a known hole asks first, and then the screen says who can help", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(3), (scene) => besideStart(scene, isHole) !== undefined);
  await party.reach(besideStart(party.scene, isHole));
  await app.tap("Move", "Cancel");
  expect(party.scene.actionPoints).toBe(4);
  await party.moved(() => app.tap("Move", "Step in"));
  await expect(page.getByRole("note")).toHaveText(
    /Siku is in the water at [A-Z]\d! 2 turns left to help\. Freya \(1 action\) can reach them\./,
  );
  await app.inspect("ice-water");
  await app.tap("Rescue Siku");
  await expect(page.getByRole("note")).toBeHidden();
});

test("a loss says why, and uncovers the field", async ({ app, page, party }) => {
  await party.start(team(3), (scene) => besideStart(scene, isHole) !== undefined);
  await party.reach(besideStart(party.scene, isHole));
  await party.moved(() => app.tap("Move", "Step in"));
  await expect(app.button(/Frozen in it: the pistol/)).toHaveCount(0);
  while (party.frame.status.kind === "playing") await party.moved(() => app.tap("End turn"));
  await expect(page.getByRole("main")).toContainText("Siku drowned");
  await expect(app.button(/Frozen in it: the pistol/)).toHaveCount(1);
});

test("a second tap surveys a snowy floe rather than stepping blind", async ({ page, party }) => {
  await party.start(team(3), (scene) => besideStart(scene, isBlind) !== undefined);
  const floe = besideStart(party.scene, isBlind);
  await party.reach(floe);
  await expect(party.dock.getByRole("button")).toHaveText([
    "Move blind",
    "Survey",
    "Meet here",
    "End turn",
  ]);
  await party.moved(() => party.reach(floe));
  expect(party.frame.events).toMatchObject([{ kind: "surveyed", floe }]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("a refused action says why and costs nothing, and undo takes one back", async ({
  app,
  party,
}) => {
  await party.start(team(3), ({ chart, floes }) => floes[chart.start].snow > 1);
  await app.button("Dig").tap({ force: true });
  await expect(party.dock).toContainText("There is snow here.");
  await app.tap("Clear snow");
  await expect(party.dock.getByRole("img", { name: "3 actions left" })).toBeVisible();
  await app.tap("Undo");
  await expect(party.dock.getByRole("img", { name: "4 actions left" })).toBeVisible();
});

test("computers move by themselves, give reasons, and wait while the game is paused", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(5, 1));
  await app.tap("Suggest a move");
  await expect(party.dock).toContainText(/Suggestion: .+\. To /);
  await party.moved(() => app.tap("End turn"));
  await party.moved(() => {});
  await app.tap("Pause");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  const { number } = party.frame;
  await page.waitForTimeout(900);
  expect(party.frame.number).toBe(number);
  await app.tap("Resume", "Log");
  await expect(page.getByRole("dialog")).toContainText(/Freya [^.]+\. To /);
});

test("the field pans under a finger and zooms under two, and neither chooses a floe", async ({
  app,
  page,
  party,
}) => {
  await page.setViewportSize(SIZES[0]);
  await party.start(team(10));
  const box = () => party.floe(40).locator(".cell").boundingBox();
  await app.tap("Show the whole field");
  await app.expectToFit(page.locator("[data-floe]"));
  const whole = await box();
  const fingers = (apart) => [160 - apart, 160 + apart].map((x, id) => ({ x, y: 230, id }));
  await app.touch("touchStart", ...fingers(20));
  for (const apart of [35, 50, 65]) await app.touch("touchMove", ...fingers(apart));
  await app.touch("touchEnd");
  await app.settle();
  const zoomed = await box();
  expect(zoomed.width / whole.width).toBeGreaterThan(2.5);
  await app.swipe([160, 180, 200].map((x) => ({ x, y: 230 })));
  await app.settle();
  expect((await box()).x - zoomed.x).toBeCloseTo(40, 0);
  await expect(page.locator("[data-floe][aria-current=true]")).toHaveCount(0);
});

test("a double tap on End turn ends one turn", async ({ app, party }) => {
  await party.start(team(3));
  await app.doubleTap(app.button("End turn"), {
    between: () => expect(party.dock).toContainText("Freya's turn"),
  });
  await party.moved(() => app.tap("Clear snow"));
  expect(party.scene).toMatchObject({ current: 1, actionPoints: 3 });
});

test("End turn counts, once, behind a move that is still being saved", async ({
  app,
  page,
  party,
}) => {
  await page.clock.install();
  await party.start(team(3));
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.tap("End turn");
  await expect(party.dock).toContainText("Freya's turn");
  const release = app.hold("ice_act");
  for (const key of "gee") await page.keyboard.press(key);
  release();
  await expect(party.dock).toContainText("Nuka's turn");
  await app.tap("Pause");
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(party.scene).toMatchObject({ round: 1, current: 2 });
});

test("a tap straight after a flick counts", async ({ app, page, party }) => {
  await party.start(team(3));
  await app.flickThenTap(page.locator(".sea"), "Pause");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("a newcomer's team waits through the tutorial", async ({ app, party }) => {
  await app.open();
  await app.tap(/^Ice Field/, /^Choose a team/, "Add a character", "Start", "Tutorial");
  await expect(party.floe(0)).toBeAttached();
  expect((await app.call("ice_preferences")).setup.team).toHaveLength(4);
});

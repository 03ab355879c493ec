import { SIZES } from "./adjoin";
import { besideStart, expect, team, test } from "./ice";

/** Makes moves outside the page for as long as `choose` gives one, and then opens the game again. */
async function playOn(app, party, choose) {
  let { frame } = party;
  for (let act; (act = choose(frame.view));) {
    const turn = { id: frame.id, number: frame.number };
    frame = await app.call("ice_act", { turn, who: frame.view.scene.current, act });
  }
  await app.restart();
  await app.tap(/^Continue/, "Resume");
}

test("a teammate's last life is warned of, with the igloo that would save them", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(3, 3, "hard"), ({ chart, floes }) => floes[chart.start].snow > 0);
  const due = ({ blizzard, team }) => blizzard === 1 && team[1].lives === 1;
  await playOn(app, party, ({ scene }) => !due(scene) && { kind: "endTurn" });
  await expect(page.getByRole("note")).toHaveText(
    "This round's blizzard will take Freya's last life! Build an igloo here to save Freya.",
  );
  await app.inspect("ice-last-life");
  await app.tap("Build igloo");
  await expect(page.getByRole("note")).toBeHidden();
});

test("the row of actions starts at its beginning for each rescuer", async ({
  app,
  page,
  party,
}) => {
  const isHole = ({ footing }) => footing.kind === "hole";
  // The last two, who hold ropes as its only Explorers, stay on the ice.
  const setup = team(10);
  setup.team.forEach((member, seat) => (member.role = seat < 7 ? "inuit" : "explorer"));
  await party.start(setup, (scene) => besideStart(scene, isHole) !== undefined);
  const floe = besideStart(party.scene, isHole);
  await page.setViewportSize(SIZES[0]);
  await playOn(app, party, ({ scene }) => scene.current < 7 && { kind: "move", floe });
  await app.inspect("ice-seven-swimmers");
  await app.button("Rescue Panik").scrollIntoViewIfNeeded();
  await expect(app.button("Rescue Siku")).not.toBeInViewport();
  await party.moved(() => app.tap("End turn"));
  await expect(app.button("Rescue Siku")).toBeInViewport({ ratio: 0.99 });
});

test("computers say that a save has failed, and go on once one succeeds", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(3, 1));
  const release = app.hold("frame");
  await party.moved(() => app.tap("End turn"));
  const error = { kind: "storage", reason: "diskFull" };
  await app.push({ kind: "moveFailed", id: party.frame.id, error });
  await expect(page.getByRole("note")).toContainText(/Computer teammates are waiting.*full/);
  await app.inspect("ice-stalled");
  await party.moved(release);
  await expect(page.getByText("Computer teammates are waiting")).toBeHidden();
});

test("giving up is called a loss only when it is one", async ({ app, page, party }) => {
  await party.start(team(3));
  await app.tap("Pause", "Give up");
  const question = page.getByRole("dialog", { name: /^Give up/ });
  await expect(question).toContainText("it won't be in your results");
  await app.button("End the game").tap();
  await expect(app.button("Play again")).toBeVisible();
  await expect(app.button("Replay")).toBeHidden();
  expect(await app.call("ice_standings")).toEqual([]);

  await app.tap("Play again");
  await expect(party.dock).toBeVisible();
  await party.moved(() => app.tap("End turn"));
  await app.tap("Pause", "Save and leave", /^New game/);
  await expect(question).toContainText("It counts as a loss.");
});

test("a replay's captions are whole sentences, and its end says that it was given up", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(3));
  let turns = 0;
  await playOn(app, party, () => turns++ < 4 && { kind: "endTurn" });
  await app.tap("Pause", "Give up", "End the game", "Replay");
  await page.getByRole("slider").fill("3");
  await expect(page.locator("p.about")).toHaveText("Nuka ended their turn. Round 2 began.");
  await app.tap("Next move");
  await expect(page.locator("p.about")).toHaveText(
    "The team gave up here, in round 2. Before that: Siku ended their turn.",
  );
});

test(
  "Statistics counts a game that was only watched",
  { tag: "@installed" },
  async ({ app, page }) => {
    const { id, number } = await app.call("ice_start", { setup: team(3, 0), replace: false });
    await app.call("test:computer_move", { turn: { id, number } });
    await app.call("quit", { id });
    await app.open();
    await app.tap("Statistics");
    await expect(page.getByRole("region", { name: "Ice Field" }).locator("dl")).toHaveText(
      "Watched 1",
    );
  },
);

// Expeditions, the daily field, shared fields, and how a game tells its story.
import { besideStart, expect, team, test } from "./ice";
import { follow } from "./links";

const introduce = (app) => app.call("ice_set_preferences", { changes: { introduced: true } });

/** Takes every suggestion outside the page, up to the winning move, and then opens the game. */
async function nearlyWin(app, party, frame) {
  for (;;) {
    const turn = { id: frame.id, number: frame.number };
    const { who, act } = await app.call("ice_suggest", { turn });
    if (act.kind === "assemble") break;
    frame = await app.call("ice_act", { turn, who, act });
  }
  await party.resume();
}

test("an Expedition is briefed, won for a medal, and shows the way to gold", async ({
  app,
  page,
  party,
}) => {
  await introduce(app);
  await app.open();
  await app.tap(/^Ice Field/, /^Expeditions/, /^2\. The Narrow Bridge/);
  await expect(page.getByRole("dialog")).toContainText(/Siku.*Freya.*Nuka.*Gold by round 5/s);
  await expect(app.button("Watch the way to gold")).toBeHidden();
  await app.inspect("ice-briefing");
  await app.tap("Set out");
  await expect(page.locator(".sea")).toContainText("Gold by round 5");

  await nearlyWin(app, party, party.frame);
  await app.tap("Assemble");
  await expect(page.locator(".ceremony")).toHaveText("Silver");
  await expect(page.getByRole("heading", { name: "Rescued!" })).toHaveAccessibleDescription(
    /Silver medal\. Gold is for a win by round 5/,
  );
  const deeds = page.getByRole("list", { name: "Who did what" });
  await expect(deeds.getByRole("listitem")).toHaveText([/^\s*Siku:/, /^\s*Freya:/, /^\s*Nuka:/]);
  await expect(deeds).toContainText(/Dug up [^.]*the pistol/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.inspect("ice-medal");

  await app.tap("Watch the way to gold");
  await page.getByRole("slider").press("End");
  await expect(page.locator("p.about")).toContainText("The flare went up in round 4");
  await app.tap("Close the replay", "Next field");
  await expect(page.getByRole("dialog", { name: "3. One Rope" })).toBeVisible();
  await app.tap("Close");
  await expect(app.button(/^2\. The Narrow Bridge Silver, in 8 rounds/)).toBeVisible();
});

test("the daily field asks before its first suggestion, and has one try", async ({
  app,
  page,
  party,
}) => {
  await introduce(app);
  await app.open();
  await app.tap(/^Ice Field/, /^Today's field/, "Start", "Suggest a move", "Cancel");
  expect(party.frame.view.assisted).toBe(false);
  await app.tap("Suggest a move", "Suggest");
  await expect(party.dock).toContainText("Suggestion:");
  await app.tap("Pause");
  await expect(app.button("Share this field")).toBeHidden();
  await app.tap("Give up", "End the game");
  await expect(page.getByRole("main")).toContainText(/assisted.*Streak/is);
  await app.tap("Menu", /^Today's field/);
  await expect(app.button("Share")).toBeVisible();
  await expect(app.button("Start")).toBeHidden();
});

test("a shared field opens from its link, asks before replacing a game, and refuses a cut code", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(4, 2, "normal"));
  const { scene, code } = party.frame.view;
  await party.moved(() => app.tap("End turn"));
  await app.tap("Pause", "Share this field");
  await expect(page.getByRole("dialog").locator("code")).toContainText(code);
  await app.tap("Close", "Save and leave");

  const { id } = party.frame;
  await follow(app, `/c/${code}`);
  await app.tap("Play this field", "Pause", "Save and leave");
  expect(app.replies.ice_start_code.id).toBe(id);
  await app.call("ice_start", { setup: team(3, 1), replace: true });

  await follow(app, `/c/${code.slice(0, -3)}`);
  await expect(page.getByRole("main")).toContainText("isn't a whole Ice Field code");
  await page.getByRole("textbox").fill(`Try this: https://example.org/#/c/${code}`);
  await expect(page.getByRole("main")).toContainText(
    "2 people and 2 computer teammates, on Normal",
  );
  await app.tap("Play this field", "Start anew");
  await expect(party.dock).toContainText("Siku's turn");
  expect(party.scene).toEqual(scene);
});

test("teammates' turns are recapped, and a floe's name leads to it", async ({
  app,
  page,
  party,
}) => {
  await party.start(team(3, 1));
  await party.moved(() => app.tap("End turn"));
  await party.skip();
  const about = page.locator("p.about");
  await expect(about).toHaveText(/^Since your turn: (?=.*Freya )(?=.*Nuka )/);
  const name = await about.getByRole("link").first().innerText();
  await about.getByRole("link").first().tap();
  await expect(app.button(new RegExp(`^Floe ${name}\\.`))).toBeFocused();
  await expect(app.button(new RegExp(`^Floe ${name}\\.`))).toHaveAttribute("aria-current", "true");

  await app.tap("Log");
  await page.getByRole("dialog").getByRole("region").press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  const earlier = await page.locator(":focus").innerText();
  await page.keyboard.press("Enter");
  await expect(app.button(new RegExp(`^Floe ${earlier}\\.`))).toBeFocused();
});

test("a fall has its headline with motion off too, and the replay opens at the losing step", async ({
  app,
  page,
  party,
}) => {
  const isHole = ({ footing }) => footing.kind === "hole";
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await party.start(team(3), (scene) => besideStart(scene, isHole) !== undefined);
  await party.reach(besideStart(party.scene, isHole));
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Move").click();
  await page.clock.runFor(1000);
  await app.button("Step in").click();
  await expect(page.locator(".headline")).toHaveText(/Siku fell in!\s*[A-Z]\d has a hole/);
  await expect(page.locator(".headline")).toHaveCSS("opacity", "1");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.clock.resume();

  await party.moved(() => app.tap("End turn"));
  await party.moved(() => app.tap("End turn"));
  await app.tap("Replay");
  await expect(page.locator("p.about")).toHaveText(
    "This step lost the game. Freya ended their turn. Until then, Siku could still have been pulled out.",
  );
  await app.tap("Previous move", "Go to the step that lost it");
  await expect(page.getByRole("slider")).toHaveValue("2");
});

import { cellOf, playToTheBrink, poorTap } from "../browser/blocks-moves";
import { expect, test } from "./window";

/** Matches a number however the system groups its digits. */
const figure = (value) => [...String(value)].join("\\D?");

test("a game goes from the first-run prompt, through a restart and game over, to Scores", async ({
  app,
}) => {
  const view = async (id) => (await app.call("look", { id })).view;
  const settled = () => app.middle("[role=grid][aria-busy=false]");
  const click = async (id, cell) => {
    const { taps } = await view(id);
    await settled();
    await app.drag([await app.middle(cellOf(cell))]);
    await expect.poll(async () => (await view(id)).taps).toBe(taps + 1);
  };

  await app.press("Destructo-Block", "Settings", "Name");
  await app.drag([await app.middle("input")]);
  await app.type("<b>Ann");
  await app.press("Save", "Back", "New Game", "Just play");
  await settled();
  const [{ id }] = await app.call("saved_games");
  for (let now; (now = await view(id)).phase === "playing";) await click(id, poorTap(now));
  await app.press("Next level");
  await app.expectText("Level 2", "h1");
  await app.picture("blocks-level");
  await click(id, poorTap(await view(id)));
  const { board, score } = await view(id);
  await app.press("Pause", "Quit and Save");
  await app.expectText(/Load Game\s+Level 2/);

  await app.restart();
  await app.press("Destructo-Block", "Load Game");
  await app.expectText(new RegExp(`^${figure(score)}$`), ".score");
  expect(await view(id)).toMatchObject({ board, status: { kind: "playing" } });

  await app.press("Pause", "Quit and Save");
  await app.expectText("Load Game");
  const brink = await playToTheBrink(app);
  await app.press("Load Game");
  await click(id, poorTap(brink));
  const final = figure((await view(id)).score);
  await app.expectText(new RegExp(`Game over\\s+${final}.*1st of 1`, "s"), "section");
  await app.picture("blocks-over");
  await app.press("Return to Menu", "Scores");
  await app.expectText(new RegExp(`^\\s*1\\s+<b>Ann.*${final}\\s*$`, "s"), "ol");
});

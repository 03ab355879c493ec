import { expect, KEYS, test } from "./window";

test("a first Hunt, by drag, click and keyboard, is in the records after a restart", async ({
  app,
}) => {
  await app.press("Words", "Play");
  await app.middle("[role=gridcell]");
  const letters = await app.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.textContent.trim()[0]),
  );
  const { words } = await app.call("words_solve", { letters: letters.join("").toLowerCase() });
  const [dragged, clicked, typed] = words.filter(({ word, common }) => common && word.length >= 4);
  const points = async ({ path }) => {
    const all = [];
    for (const tile of path) all.push(await app.middle(`[data-tile="${tile}"]`));
    return all;
  };
  const played = (word) => app.expectText(new RegExp(`\\b${word}\\b`), "section");

  await app.drag(await points(dragged));
  await played(dragged.word);

  for (const point of await points(clicked)) await app.drag([point]);
  await app.picture("words-play");
  await app.press("Submit");
  await played(clicked.word);

  await app.restart();
  await app.press("Continue");
  await played(clicked.word);
  await app.middle("[role=gridcell]");
  await app.type(typed.word + KEYS.enter);
  await played(typed.word);

  const score = (dragged.word + clicked.word + typed.word).length;
  await app.press("Quit");
  await app.expectText("Quit this game?");
  await app.press("Quit");
  await app.expectText(/^3 of \d+ words/, "h1");
  await app.picture("words-result");

  await app.restart();
  await app.expectHome();
  expect(await app.text()).not.toContain("Continue");
  await app.picture("home");
  await app.press("Words", "Records");
  await app.expectText(new RegExp(`3 of \\d+ words.*\\s${score}\\s*$`, "s"), "ol");
  await app.press("Back", "Word statistics");
  for (const { word } of [dragged, clicked, typed]) {
    await app.expectText(new RegExp(`\\b${word}\\s+1\\b`), "table");
  }
});

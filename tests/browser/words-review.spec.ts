import { expect, test } from "./words";

const listed = (page) =>
  page.getByRole("list", { name: "Words on this board" }).getByRole("button");

async function counts(page) {
  const names = await page
    .getByRole("radiogroup", { name: "Show" })
    .locator("label")
    .allInnerTexts();
  return names.slice(1).map((name) => Number(name.replace(/\D/g, "")));
}

const expectPath = (page, word) =>
  expect(page.getByRole("img")).toHaveAccessibleName(new RegExp(`^${word}:`));

test("a review leads with words to learn, and with the endings of a word that was found", async ({
  app,
  page,
  player,
}) => {
  await player.start();
  const { words, families } = await app.call("words_solve", { letters: await player.letters() });
  const [stem, ...forms] = families
    .map((family) => family.map((at) => words[at]).filter(({ common }) => common))
    .find((family) => family.length > 1);
  await player.type(stem.word);
  await player.quit();

  const learn = page.getByRole("list", { name: "Worth learning" });
  await expect(learn.getByRole("button").first()).toHaveAttribute("aria-pressed", "true");
  const near = page.getByRole("list", { name: "Near misses" }).getByRole("listitem").first();
  await expect(near).toContainText(`You found ${stem.word.toUpperCase()}, and missed`);
  await expect(near.locator(".word")).toHaveText(forms.map(({ word }) => word));
  await near.getByRole("button").last().tap();
  await expectPath(page, forms.at(-1).word);
  await app.inspect("words-lessons");

  await page.getByRole("radio", { name: /Found/ }).tap();
  await expectPath(page, stem.word);
});

test("a Hunt's review leads with its long word, and calls the other words a bonus", async ({
  page,
  player,
}) => {
  await player.start({ ruleSet: "hunt" });
  const { targets } = await player.hunted();
  await player.type(targets[0].word);
  await player.quit();
  await expect(page.getByText("The hidden long word")).toBeVisible();
  await expectPath(page, targets.at(-1).word);
  await page.getByRole("radio", { name: `Missed ${targets.length - 1}` }).tap();
  await expect(page.getByRole("switch", { name: /Bonus words/ })).toBeVisible();
});

test("a record's review adds up, with and without rare words, and the game can be deleted", async ({
  app,
  page,
  player,
}) => {
  const { boards, summary } = await player.record();
  await app.open();
  await app.tap("Statistics", "Records", /Classic 4×4/);
  await page.getByRole("radio", { name: /Missed/ }).tap();
  expect(await counts(page)).toEqual([3, summary.commonTotal - 3]);
  await page.getByRole("switch", { name: /Rare words/ }).tap();
  await expect.poll(() => counts(page)).toEqual([3, boards[0].words.length - 3]);
  await page.getByRole("radio", { name: /Found/ }).tap();
  await expect(listed(page)).toHaveCount(3);

  await app.tap("Delete game", "Cancel", "Delete game", "Delete game");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
});

test("a review's words are one stop for Tab, and the arrow keys go through them", async ({
  app,
  page,
  player,
}) => {
  await player.record();
  await app.open();
  await app.activate(/^Words/, "Records", /Classic/);
  await page.getByRole("radio", { name: /Missed/ }).check();
  const focused = listed(page).and(page.locator(":focus"));
  const press = async (key) => {
    await page.keyboard.press(`Arrow${key}`);
    await expectPath(page, (await focused.locator(".word").innerText()).trim());
    return (await focused.boundingBox()).y - (await listed(page).first().boundingBox()).y;
  };
  await listed(page).first().focus();
  await press("Right");
  await expect(listed(page).nth(1)).toBeFocused();
  await press("Left");
  await expect(listed(page).first()).toBeFocused();
  expect(await press("Down")).toBeGreaterThan(40);
  expect(await press("Up")).toBe(0);
  await page.keyboard.press("Tab");
  await expect(focused).toHaveCount(0);
});

test("a typed-in board is solved, and a word shows its path and meaning", async ({ app, page }) => {
  await app.open();
  await app.tap(/^Words/, /^Solve a board/);
  await page.getByRole("textbox").fill("star\nqien\nult");
  await app.tap("Solve");
  await expect(page.getByText("Row 3 has 3 letters, but the first has 4.")).toBeVisible();
  await page.getByRole("textbox").fill("S T A R\nQu I E N\nU L T O\nD A M P");
  await app.tap("Solve", /^quiet \d/);
  await expect(page.getByRole("img")).toHaveAccessibleName(
    /^quiet: row 2 column 1, row 2 column 2/,
  );
  await expect(page.locator(".meaning")).toContainText(/noise|silen|calm|sound/);
  await listed(page).last().tap();
  await expect(page.getByRole("img")).toBeInViewport({ ratio: 1 });
  await app.inspect("words-review");
});

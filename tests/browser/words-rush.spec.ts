import { expect, test } from "./words";

test("Rush names its tiles' worth, fills in its quest, and multiplies a run until it lapses", async ({
  app,
  page,
  player,
}) => {
  await player.start({ ruleSet: "rush" });
  const named = (name) => page.getByRole("gridcell", { name });
  await expect(named(/, \d points?/)).toHaveCount(16);
  await expect(named(/double letter/)).toHaveCount(2);
  await expect(named(/triple letter|double word/)).toHaveCount(2);

  const { quest } = app.replies.words_start.view.rush;
  const blanks = page.getByRole("img", { name: /letters, starting/ });
  await expect(blanks).toHaveCount(quest.length);
  const run = page.locator(".run");
  await expect(run).toHaveText("×1 No run");

  const all = await player.words();
  const fits = ({ word }) => word.length === quest[0].length && word[0] === quest[0].first;
  const others = all.filter((one) => !fits(one)).slice(0, 3);
  for (const { word } of [...all.filter(fits), ...others]) await player.type(word);
  await player.expectPlayed(others[2].word);
  await expect(run).toHaveText(/×[23] Run \d+/);
  await expect(page.getByRole("status")).toContainText(/points times [23]/);
  const { view, limitMs } = app.replies.words_submit;
  const { word: hidden } = view.rush.quest.find(({ found }) => found);
  await expect(page.locator(".hud")).toContainText(hidden);
  expect(limitMs).toBeGreaterThan(120_000);

  await app.passTime(8000);
  await app.setHidden(false);
  await expect(run).toHaveText("×1 No run");
  await app.inspect("words-rush");

  await app.passTime(limitMs);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^[\d,]+ points$/);
  await expect(player.rank).toContainText(new RegExp(view.goal.rank, "i"));
  const missed = view.rush.quest.filter(({ found }) => !found);
  await expect(page.locator(".summary").getByText(", missed")).toHaveCount(missed.length);
});

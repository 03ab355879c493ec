// Words in French, German, Russian and Turkish.
import { expectRoomForLongerText } from "./longer";
import { expect, test } from "./words";

/** The words on a game's board, common ones first. */
async function wordsOn(app, frame = app.replies.words_start) {
  const { letters, language } = frame.view.grid;
  const asked = { letters: letters.map((tile) => tile[0]).join(""), vocabulary: language };
  return (await app.call("words_solve", asked)).words;
}

const chip = (player, word) => player.played.getByText(word, { exact: true });

test("French is chosen from the menu, and its words keep their accents to the records", async ({
  app,
  player,
  page,
}) => {
  await app.addPack("fr");
  await player.prefer();
  await app.open();
  await app.tap(/^Words/, "Language of the words: English");
  await app.inspect("words-language");
  await expectRoomForLongerText(app, "words-language");
  await app.tap(/^French/, "Play");
  await player.ready();

  const { word, key } = (await wordsOn(app)).find(({ word }) => word.includes("é"));
  // A dead key: the accent waits in the field, and then becomes the letter.
  const keyboard = await page.context().newCDPSession(page);
  await page.getByRole("textbox", { name: "Type a word" }).tap();
  for (const letter of word) {
    if (letter === "é") {
      const accent = { text: "´", selectionStart: 1, selectionEnd: 1 };
      await keyboard.send("Input.imeSetComposition", accent);
    }
    await page.keyboard.type(letter);
  }
  await expect(player.current).toHaveText(new RegExp(`^\\s*${key}\\s*$`, "i"));
  await page.keyboard.press("Enter");
  await expect(chip(player, word)).toHaveAttribute("lang", "fr");
  await expect(player.score).toHaveText(String(key.length));

  await player.quit();
  await page.getByRole("radio", { name: /^Found/ }).check();
  await expect(page.getByRole("link", { name: /Wiktionary/ })).toHaveAttribute(
    "href",
    `https://en.wiktionary.org/wiki/Special:Search/${encodeURIComponent(word)}`,
  );
  await app.tap("Back", "Word statistics");
  await expect(page.getByRole("rowheader")).toHaveText([word]);
  await app.tap("Back", /^Language of the words/, /^English/, "Word statistics");
  await expect(page.getByText("No words yet")).toBeVisible();
  await page.getByRole("radio", { name: "French" }).check();
  await expect(page.getByRole("rowheader")).toHaveText([word]);
});

test("in German ß is typed for two tiles, and a plain key reaches an umlaut", async ({
  app,
  player,
  page,
}) => {
  await app.addPack("de");
  await player.prefer({ vocabulary: "de", size: 8, classicArranged: false });
  const plain = (key) => key.normalize("NFD").replace(/\p{M}/gu, "");
  let code, marked, sharp;
  for (let tries = 0; tries < 30 && !(marked && sharp); tries++) {
    const start = { kind: "preferred", ruleSet: "classic" };
    // A review lists a board's words far sooner than solving it does.
    const frame = await app.call("words_start", { start, replace: false });
    await app.call("words_reroll", { turn: frame });
    await app.call("quit", { id: frame.id });
    const { boards, challenge } = await app.call("words_detail", { id: frame.id });
    const { words } = boards[0];
    code = challenge;
    const alike = (key) => words.filter((other) => plain(other.key) === plain(key));
    sharp = words.find(({ word }) => word.includes("ß"));
    marked = words.find(
      ({ key }) => key !== plain(key) && key !== sharp?.key && alike(key).length === 1,
    );
  }
  await app.open(`#/c/${code}`);
  await app.tap("Play it again");
  await player.ready();

  await player.type(plain(marked.key));
  await expect(chip(player, marked.word)).toBeVisible();

  await player.type(sharp.word);
  await expect(chip(player, sharp.word)).toBeVisible();
  await expect(player.score).toHaveText(String(marked.key.length + sharp.key.length));
  await expect(page.getByRole("gridcell", { name: /^[ÄÖÜ]/ }).first()).toBeVisible();
});

test("a Russian game takes its own keys, and goes on after a restart", async ({
  app,
  player,
  page,
}) => {
  await app.addPack("ru");
  await player.start({ vocabulary: "ru" });
  const [first, second] = await wordsOn(app);
  const press = async (word) => {
    for (const key of word) await page.dispatchEvent("body", "keydown", { key, code: "KeyF" });
    await page.keyboard.press("Enter");
    await expect(chip(player, word)).toBeVisible();
  };
  await press(first.word);

  await app.restart();
  await app.tap(/^Continue.*Classic, Russian/, "Resume");
  await player.ready();
  await press(second.word);
  await expect(player.score).toHaveText(String(first.key.length + second.key.length));
});

for (const ruleSet of ["classic", "hunt"]) {
  test(
    `a game of ${ruleSet} whose words are gone stays paused until they are fetched again`,
    { tag: "@web" },
    async ({ app, page, player }) => {
      await app.addPack("fr");
      await player.start({ vocabulary: "fr", ruleSet });
      const { id, view } = app.replies.words_start;
      const { word, path } = (await wordsOn(app)).find(({ path }) => path.length >= 4);
      await app.call("pause", { id });
      await app.call("packs_remove", { id: view.setup.lexicon });
      await app.restart();

      await app.tap(/^Continue/, "Cancel", "Resume", "Cancel");
      expect((await app.call("look", { id })).status.kind).toBe("paused");
      expect(await page.getByText(/^That game's language/).count()).toBe(0);
      await app.tap("Resume", /^Download/);
      await player.ready();
      await player.drag(path);
      await expect(chip(player, word)).toBeVisible();
    },
  );
}

test.describe("with a Turkish device", () => {
  test.use({ locale: "tr-TR" });

  test("the words are Turkish, with İ and I apart", async ({ app, page }) => {
    await app.addPack("tr");
    await app.call("words_set_preferences", { changes: { ruleSet: "classic", size: 8 } });
    await app.open("#/words");
    await page.locator("button.play").tap();
    await expect(page.getByRole("grid")).toBeVisible();

    const { letters, language } = app.replies.words_start.view.grid;
    const faces = (await page.getByRole("gridcell").allTextContents()).map((face) => face.trim());
    const faceOf = (letter) => faces[letters.indexOf(letter)];
    expect([language, faceOf("i"), faceOf("ı")]).toEqual(["tr", "İ", "I"]);
    const { word } = (await wordsOn(app)).find(({ word }) => word.includes("ı"));
    await page.locator("input[type=text]").tap();
    await page.keyboard.insertText(word.toLocaleUpperCase("tr"));
    await page.keyboard.press("Enter");
    await expect(page.locator(".chips").getByText(word, { exact: true })).toBeVisible();
  });
});

test("links carry their language, whatever the player's own", async ({ app, player, page }) => {
  await app.addPack("fr");
  const start = { kind: "preferred", ruleSet: "rush" };
  const frame = await app.call("words_start", { start, replace: false, vocabulary: "fr" });
  const [{ path }] = await wordsOn(app, frame);
  await app.call("words_submit", { turn: frame, path });
  await app.call("quit", { id: frame.id });
  const { challenge } = await app.call("words_detail", { id: frame.id });

  await app.open(`#/c/${challenge}`);
  await expect(page.getByText("French", { exact: true })).toBeVisible();
  expect(app.calls.filter((name) => name === "words_invitation")).toHaveLength(1);
  await app.tap("Play it again");
  await player.ready();
  expect(app.replies.words_start.view.grid.letters).toEqual(frame.view.grid.letters);

  const { today } = await app.call("daily_day");
  await app.open(`#/d/hunt/${today}/fr`);
  await player.ready();
  expect(app.replies.words_start.view.grid.language).toBe("fr");
  expect((await app.call("words_preferences")).vocabulary).toBe("en");

  await app.call("words_set_preferences", { changes: { vocabulary: "fr" } });
  await app.open(`#/d/hunt/${today}`);
  await player.ready();
  expect(app.replies.words_start.view.setup.lexicon).toBe("en-2");

  await app.open(`#/d/words/${today}/ru`);
  await app.tap("Start");
  await expect(page.getByRole("dialog", { name: "Russian" })).toBeVisible();
});

// A player's own word lists, from a teacher's paste to a pupil's game.
import { expectRoomForLongerText } from "./longer";
import { expect, test } from "./words";

const WEEK =
  "because friend people school thought through enough island answer caught believe " +
  "separate necessary rhythm queue weird library February knife café";

const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

test("a teacher's twenty words become boards, and a link brings one to a pupil", async ({
  app,
  page,
  player,
}) => {
  await app.open("#/words");
  await app.tap(/^Your own lists/, "Add a list");
  await page.getByLabel("Name").fill("Week <3>");
  const numbered = [...WEEK.split(" "), "don't", "ice cream"].map(
    (word, at) => `${at + 1}. ${word}`,
  );
  await page.getByLabel("Words", { exact: true }).fill(numbered.join("\n"));
  await expect(page.getByTestId("preview")).toContainText("22 entries");
  await expectRoomForLongerText(app, "new list");
  await app.tap("Save the list");

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Week <3>");
  await expect(page.getByText("1 entry has more than one word")).toBeVisible();
  const first = page.getByRole("listitem", { name: "Board 1" });
  await expect(first).toBeVisible();
  await app.inspect("own-list");
  await expectRoomForLongerText(app, "own list");
  const [{ words, code }] = app.replies.words_list_boards;
  await app.button("Share", first).tap();
  await expect(page.getByRole("dialog")).toContainText(code);
  await app.tap("Close", "Delete the list");
  await app.button("Delete the list", page.getByRole("dialog")).tap();
  await expect(page.getByText("No lists yet")).toBeVisible();

  await app.open(`#/c/${code.slice(0, -9)}`);
  await expect(page.locator("main").getByRole("alert")).toContainText("cut short");
  await app.open(`#/c/${code}`);
  await expect(page.getByText(`This board hides ${words.length} words`)).toBeVisible();
  await expectRoomForLongerText(app, "shared list");
  await app.tap("Play");
  await player.ready();
  for (const word of words) {
    await player.type(word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
    await app.settle();
  }
  await expect.poll(() => app.replies.words_submit.status.kind).toBe("ended");
});

test("files are read in their own encodings, and a wrong one is refused", async ({ app, page }) => {
  await app.open("#/words/newList");
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles(file("week.xlsx", Buffer.from("PK\x03\x04\0\0")));
  await expect(page.locator("main").getByRole("alert")).toContainText("isn't a text file");

  await picker.setInputFiles(
    file("week.csv", Buffer.from("\ufeffNo\tWord\r\n1\tété\r\n", "utf16le")),
  );
  await expect(page.getByTestId("preview")).toHaveText("1 entry été");
  await app.tap("Don't use this file");

  await page.getByLabel("Language of the words").selectOption("de");
  await picker.setInputFiles([
    file("de.aff", Buffer.from("SET ISO8859-1\nSFX N Y 1\nSFX N 0 n e\n", "latin1")),
    file("de.dic", Buffer.from("3\nStraße/N\ngrün\nGmbH\n", "latin1")),
  ]);
  await expect(page.getByTestId("preview")).toContainText("4 entries");
  await app.tap("Save the list");
  await expect(page.getByText("grün · Straße · Straßen").first()).toBeVisible();
  await expect(page.getByText("1 entry is a name or an abbreviation")).toBeVisible();

  await app.tap(/^Play with this list/, "Play");
  await expect(page.getByRole("grid")).toBeVisible();
  expect(app.replies.words_start.view.setup.lexicon).toBe(app.replies.words_list_add.id);
});

import { once } from "node:events";
import { createServer } from "node:http";
import { LEVELS, playThrough, playToTheBrink, poorTap } from "./blocks-moves";
import { expect, recordOf, test } from "./online";

/** Plays Destructo-Block to game over, making the last tap on the board, and gives the score. */
async function finishBlocks(app, player, name = "Ada") {
  await app.call("blocks_set_preferences", { changes: { introduced: true } });
  await app.call("set_player_name", { name });
  await app.call("blocks_start", { start: LEVELS, replace: true });
  const view = await playToTheBrink(app);
  await player.resume();
  await player.touch(poorTap(view));
  await expect(app.button("Submit Score")).toBeEnabled();
  return app.replies.blocks_tap.view.score;
}

/** Ends Today's board with no words, and gives its id and its leaderboard. */
async function finishDaily(app) {
  const { id } = await app.call("words_start", { start: { kind: "daily" }, replace: false });
  await app.passTime(180_000);
  await app.call("look", { id });
  return app.call("online_submission", { id });
}

test("a finished game is submitted, and shows its rank", async ({ app, page, player, server }) => {
  await app.call("online_set_server", { address: server.address });
  const score = await finishBlocks(app, player);
  expect(server.requests).toEqual([]);

  await app.tap("Submit Score");
  await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
  expect(await server.rows("blocks")).toEqual([{ rank: 1, name: "Ada", score, you: false }]);
  await app.inspect("online-rank");
  await app.tap("Close");
  await expect(app.button("Leaderboard")).toBeVisible();

  await app.call("blocks_reset");
  await app.tap("Return to Menu", "Scores");
  await page.getByRole("radio", { name: "Online" }).tap();
  await page.getByRole("radio", { name: "This week" }).tap();
  await expect.poll(() => app.replies.online_page.board).toMatch(/^blocks-\d+-W/);
  await expect(page.getByRole("row", { name: /Ada/ })).toContainText(score.toLocaleString("en"));
  await app.inspect("online-scores");
});

test("with the server down a score waits, and is sent once it is up", async ({
  app,
  page,
  player,
  server,
}) => {
  await app.call("online_set_server", { address: server.address });
  await server.stop();
  const score = await finishBlocks(app, player);
  await app.tap("Submit Score");
  await expect(page.getByRole("dialog")).toContainText("Your score is waiting");
  await app.inspect("online-waiting");
  await app.tap("Close", "Return to Menu", "Scores");
  await page.getByRole("radio", { name: "Online" }).tap();
  await expect(page.getByText("Your score is saved, and will be sent")).toBeVisible();
  await app.inspect("online-scores-waiting");

  await app.restart(() => server.start());
  await expect(page.getByText(/has reached the leaderboard/)).toBeVisible();
  expect(await server.rows("blocks")).toMatchObject([{ rank: 1, name: "Ada", score }]);

  await app.restart();
  await app.tap(/^Destructo-Block/, "Scores");
  await page.getByRole("radio", { name: "Online" }).tap();
  await expect(page.getByText("You are 1st of 1")).toBeVisible();
  expect(server.submissions).toBe(1);
});

test("a late answer turns the waiting notice into the player's rank", async ({
  app,
  page,
  player,
  server,
}) => {
  await app.call("online_set_server", { address: server.address });
  await server.stop();
  await finishBlocks(app, player);
  await app.tap("Submit Score");
  await expect(page.getByRole("dialog")).toContainText("Your score is waiting");
  await server.start();
  app.calls.length = 0;
  await app.passTime(600_000);
  await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
  await expect(page.getByText(/has reached the leaderboard/)).toBeVisible();
  expect(app.calls[0]).toBe("online_news");
  expect(server.submissions).toBe(1);
});

test("a score that waited and is then refused is reported", async ({ app, page, server }) => {
  const { id } = await finishDaily(app);
  await server.submit("Quicker", "words", await recordOf(app, id));
  await app.call("online_set_server", { address: server.address });
  await server.stop();
  await app.call("online_submit", { id });
  await app.open();
  await server.start();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText(/refused your score of 0.*already been submitted/)).toBeVisible();
});

test("Today's board asks for a server and a name, then finds the player far down the board", async ({
  app,
  page,
  server,
}) => {
  const { opening, entries } = await recordOf(app, (await finishDaily(app)).id);
  const names = ["<b>bold</b>", "", "WWWWWWWWWWWWWWWW", "שלום"];
  for (let rival = 0; rival < 21; rival++) {
    const id = String(rival).padStart(32, "0");
    const name = names[rival] ?? `Rival ${rival}`;
    await server.submit(name, "words", { opening: { ...opening, id }, entries });
  }

  await app.open();
  await app.tap(/^Today's board/);
  await expect(app.button("Submit Score")).toBeEnabled();
  await app.inspect("online-daily");
  await app.tap("Submit Score");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("No leaderboard server yet");
  await page.getByLabel("Server address").fill("two words");
  await app.tap("Save");
  await expect(dialog).toContainText("That isn't an address");
  await app.inspect("online-no-server");
  await page.getByLabel("Server address").fill(server.address);
  await app.tap("Save");
  await page.getByLabel("Your name").fill("Grace");
  await page.keyboard.press("Enter");

  await expect(dialog).toContainText("You are 22nd of 22");
  await expect(dialog.locator("bdi").first()).toHaveText("<b>bold</b>");
  await expect(dialog.locator("tbody tr")).toHaveCount(13);
  await app.inspect("online-far-down");
  await app.tap("Show more");
  await expect(dialog.locator("tbody tr")).toHaveCount(22);
  await app.tap("Close", "Review your game");
  await expect(page.getByRole("heading", { name: "0 points" })).toBeVisible();
  await app.tap("Leaderboard");
  await expect(dialog).toContainText("You are 22nd of 22");
});

test("Settings keeps the name and address, and deletes the online scores", async ({
  app,
  page,
  server,
}) => {
  const { id, board } = await finishDaily(app);
  await app.open();
  await app.tap("Settings");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Server address").fill(server.address);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Server address")).toHaveValue(`http://${server.address}`);
  await app.button("Delete my online scores").scrollIntoViewIfNeeded();
  await app.inspect("online-settings");

  await app.call("online_submit", { id });
  expect(await server.rows(board)).toMatchObject([{ name: "Ada" }]);
  await app.tap("Delete my online scores", "Delete");
  await expect(page.getByText("Your online scores are deleted.")).toBeVisible();
  expect(await server.rows(board)).toEqual([]);
});

test("a best game that was never submitted can be, from Scores", async ({
  app,
  page,
  player,
  server,
}) => {
  const score = await finishBlocks(app, player);
  await app.call("online_set_server", { address: server.address });
  await app.tap("Return to Menu", "Scores");
  await page.getByRole("radio", { name: "Online" }).tap();
  await expect(app.button("Submit Score")).toBeEnabled();
  await app.inspect("online-best");
  await app.tap("Submit Score");
  await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
  await app.tap("Close");
  await expect(page.getByRole("row", { name: /Ada/ })).toContainText(score.toLocaleString("en"));
});

test("any game can be submitted from its row, and again to a server that has lost it", async ({
  app,
  page,
  player,
  server,
}) => {
  const games = [await playThrough(app, LEVELS), await playThrough(app, LEVELS)];
  const [lower, higher] = games.map(({ view }) => view.score).sort((a, b) => a - b);
  await app.call("online_set_server", { address: server.address });
  await player.menu();
  await app.tap("Scores", /^2 Anonymous/, "Submit Score");
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("Grace");
  await app.tap("Submit Score");
  await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
  expect(await server.rows("blocks")).toMatchObject([{ name: "Grace", score: lower }]);
  await app.tap("Close");
  await expect(app.button(/^2 Grace/)).toBeVisible();
  await app.inspect("online-row");

  // With the name in its record, it is still the same game to the server.
  const { id } = app.replies.online_submit;
  expect((await app.call("online_submit_again", { id })).delivery.kind).toBe("accepted");
  await app.call("online_mark_told", { id });
  expect(await server.rows("blocks")).toHaveLength(1);
  await app.restart();
  await app.tap(/^Destructo-Block/, "Scores", /^2 Grace/);

  await server.startAfresh();
  await app.tap("Leaderboard");
  await expect(page.getByRole("dialog")).toContainText("This score is missing");
  await app.inspect("online-lost");
  await app.tap("Submit again");
  await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
  await app.tap("Close");

  // The Online tab offers the best game whenever the server lacks it.
  for (let round = 0; round < 2; round++) {
    await server.startAfresh();
    await app.tap("Back", "Scores");
    await page.getByRole("radio", { name: "Online" }).tap();
    await app.tap("Submit Score");
    await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
    expect(await server.rows("blocks")).toMatchObject([{ name: "Grace", score: higher }]);
    await app.tap("Close");
    await expect(app.button("Submit Score")).toBeHidden();
  }
});

test("leaving Settings saves a name, or says why not", async ({ app, page }) => {
  await app.open();
  for (const leave of [() => app.tap("Back"), () => page.keyboard.press("Escape")]) {
    await app.tap("Settings");
    await page.getByLabel("Your name").fill("seventeen letters");
    await leave();
    await expect(page.getByText(/^Your name wasn't changed.*16/)).toBeVisible();
    await app.open();
  }
  await app.tap("Settings");
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await app.call("player")).name).toBe("Ada");
});

test("a new player's first tap is today's Hunt, and only submitting it asks for a name", async ({
  app,
  page,
  server,
}) => {
  await app.call("online_set_server", { address: server.address });
  await app.open();
  await page.getByRole("region", { name: "Today's games" }).getByRole("button").nth(1).tap();
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  await app.call("quit", { id: app.replies.words_start.id });

  await app.open();
  await app.tap(/^Today's Hunt/, "Share");
  await expect(page.getByRole("dialog")).toContainText(/0 of \d+ words.*d\/hunt\/2027-03-10/s);
  await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
  await app.tap("Close", "Submit Score");
  await page.getByLabel("Your name").fill("Grace");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("You are 1st of 1");
  expect(await server.rows("hunt-2027-03-10")).toMatchObject([{ name: "Grace", score: 0 }]);
});

test("the daily field's board shows rounds and lives", async ({ app, page }) => {
  const rows = [{ rank: 1, name: "Ada", score: 8809, you: false }];
  const standIn = createServer((request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.end(JSON.stringify({ board: "ice-2027-03-10", total: 1, rows }));
  }).unref();
  await once(standIn.listen(0, "127.0.0.1"), "listening");
  await app.call("online_set_server", { address: `127.0.0.1:${standIn.address().port}` });
  await app.open();
  await app.tap(/^Today's field/, "Leaderboard");
  await expect(page.getByRole("row")).toHaveText([/Rounds\s*Lives/, /1\s*Ada\s*12\s*9/]);
  expect(app.replies.online_page.board).toBe("ice-2027-03-10");
  standIn.close();
});

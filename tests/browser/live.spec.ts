import { cellOf, poorTap } from "./blocks-moves";
import { expect, test, Visitor } from "./live";
import { expectRoomForLongerText } from "./longer";
import { Player } from "./words";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A page on plain HTTP, in a browser that also refuses to store anything. */
function insecure() {
  for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["storage", "locks", "clipboard"])
    Reflect.deleteProperty(Navigator.prototype, name);
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}

/** Classic scores a point a letter. */
const sum = (...words) => words.map(({ word }) => word).join("").length;

test("Words: a race survives lost answers, a cut and a reload, and ends in a result for all", async ({
  party,
}) => {
  const ann = await party.open();
  await ann.choose("Only unique words");
  const name = "<b>Bo</b>";
  const bo = await party.join(name);
  await expect(bo.page.getByText(/scores for neither/)).toBeVisible();
  await party.start(name);
  await expect(bo.heading("Get ready")).toBeVisible();

  const [first, second] = [ann, bo].map(({ app }) => new Player(app));
  await Promise.all([first.ready(), second.ready()]);
  expect(await second.letters()).toBe(await first.letters());
  const all = await first.words();
  const [shared, heard, unsent, own] = all;

  await first.drag(shared.path);
  await first.type(own.word);
  await second.type(shared.word);
  await bo.expectScore("Ann", sum(shared, own));
  await expect(bo.page.getByText(own.word, { exact: true })).toBeHidden();

  // One word is stored with its answer lost, and the next is never sent.
  bo.wire.deafen();
  await second.type(heard.word);
  await ann.expectScore(name, sum(shared, heard));
  bo.wire.cut();
  await second.type(unsent.word);
  await second.expectPlayed(unsent.word);
  await expect(bo.away).toBeVisible();
  await bo.reload();
  bo.wire.mend();
  await ann.expectScore(name, sum(shared, heard, unsent));
  await expect(second.score).toHaveText(String(sum(shared, heard, unsent)));
  await second.type(heard.word);
  await expect(second.current).toContainText("Already found");

  const television = await party.arrive();
  await television.page.setViewportSize({ width: 1280, height: 720 });
  await television.app.tap("Big screen");
  await television.expectScore("Ann", sum(shared, own));
  await expect(television.page.getByRole("img", { name: /QR code/ })).toBeVisible();

  await ann.endGame();
  for (const visitor of [ann, bo, television]) {
    await visitor.expectScore("Ann", sum(own));
    await visitor.expectScore(name, sum(heard, unsent));
  }
  const word = (listed) => ann.app.button(new RegExp(`^${listed.word}\\b`));
  await expect(word(shared)).toHaveAccessibleName(/Found by Ann and <b>Bo<\/b>$/);
  await ann.choose("Missed by all");
  await expect(word(all[4])).toBeVisible();
  await expect(word(own)).toBeHidden();
  await bo.app.tap("Well played");
  await expect(television.page.getByRole("log")).toContainText(/Bo<\/b>\s*Well played/);
  await ann.app.inspect("live-result");

  await bo.app.tap("Review my game");
  await expect(bo.page.getByRole("radio", { name: /^Found.*3/ })).toBeVisible();
  const page = { offset: 0, limit: 9 };
  const { rows } = await bo.app.call("words_records", { filter: {}, page });
  expect(rows).toMatchObject([{ occasion: "live", wordCount: 3 }]);

  // A rematch calls back whoever is still reviewing.
  await ann.app.tap("Rematch");
  await expect(bo.heading("Get ready")).toBeVisible();
});

test("Words: the lobby fetches a language for a Hunt, which a late arrival watches", async ({
  party,
}) => {
  await party.host.app.addPack("fr");
  const ann = await party.open();
  await ann.choose("Hunt");
  await ann.page.getByLabel("Language").selectOption({ label: "French" });
  const bo = await party.join("Bo");
  await bo.app.tap("Cancel");
  await expect(ann.page.getByText("Getting ready")).toBeVisible();
  await expectRoomForLongerText(ann.app, "live-lobby");
  await bo.app.tap("Get the word list", "Download");
  await party.start("Bo");

  const player = new Player(bo.app);
  await player.ready();
  await expect(player.clock).toHaveText(/^[23]:\d\d$/);
  await expect(bo.app.button("Hint")).toBeHidden();
  const solve = { letters: await player.letters(), vocabulary: "fr" };
  const { words } = await bo.app.call("words_solve", solve);
  const { word, path } = words.find(({ common, path }) => common && path.length >= 4);
  await player.drag(path);
  await player.expectPlayed(word);
  await expectRoomForLongerText(bo.app, "live-hunt");

  const late = await party.join("Cy");
  await expect(late.page.getByText("You are watching this game.")).toBeVisible();
  await late.expectScore("Bo", await player.score.textContent());
  await expectRoomForLongerText(late.app, "live-watch");
  await ann.endGame();
  await late.app.tap("Download");
  await expect(late.heading("Bo wins!")).toBeVisible();
  await expect(late.standing("Bo")).toContainText(`Best: ${word}`);
  await expectRoomForLongerText(ann.app, "live-result");
});

test(
  "a second window of the host's browser is a big screen",
  { tag: "@web" },
  async ({ party }) => {
    const ann = await party.open();
    const screen = await ann.page.context().newPage();
    await screen.goto(
      `${ann.page.url().split("#")[0]}#/r/${party.code}@http://${party.server.address}`,
    );
    await screen.getByRole("dialog").getByRole("button", { name: "Big screen" }).tap();
    await screen.waitForURL(/screen/);
    await screen.getByRole("button", { name: "Big screen" }).tap();
    await party.join("Bo");
    await party.start("Bo");
    await expect(screen.getByRole("list", { name: "Standings" })).toContainText("Bo");
    await new Player(ann.app).ready();
    await expect(ann.page.getByRole("dialog")).toBeHidden();
  },
);

test("Destructo-Block: racers see each other's boards, and carry on after the server dies", async ({
  party,
}) => {
  const ann = await party.open();
  await ann.choose("Destructo-Block");
  const bo = await party.join("Bo");
  await bo.app.call("blocks_set_preferences", { changes: { tapTwice: false } });
  await party.start("Bo");

  const view = () => bo.app.replies.live_blocks.view;
  async function tap() {
    await expect(bo.page.getByRole("grid")).toHaveAttribute("aria-busy", "false");
    const { taps } = view();
    await bo.page.locator(cellOf(poorTap(view()))).dispatchEvent("click");
    await expect.poll(() => view().taps).toBe(taps + 1);
  }
  await tap();
  await tap();
  await ann.expectScore("Bo", view().score);
  await expect(ann.page.getByRole("img", { name: "Board of Bo" })).toBeVisible();

  await party.server.stop();
  await tap();
  await bo.app.tap("Undo");
  await expect.poll(() => view().taps).toBe(2);
  await tap();
  await expect(bo.away).toBeVisible();
  const { score, board } = view();
  await party.server.start();
  await ann.expectScore("Bo", score);
  await bo.reload();
  await expect(bo.heading(`${board.blocks.length} blocks left`)).toBeVisible();
  await tap();

  await bo.app.tap("Room menu", "I'm done", "I'm done");
  await expect(bo.page.getByText("Waiting for the others")).toBeVisible();
  await ann.app.tap("Room menu", "I'm done", "I'm done");
  await expect(ann.standing("Bo")).toContainText(`${view().board.blocks.length} blocks left`);
  await ann.expectScore("Bo", view().score);
  await expect(bo.app.button("Review my game")).toBeVisible();
});

test("Ice Field: each plays their own character, and may plant the flag out of turn", async ({
  party,
}) => {
  const ann = await party.open();
  const bo = await party.join("Bo");
  await expect(ann.page.getByText("In the room: 2")).toBeVisible();
  await ann.choose("Ice Field");
  await expect(bo.page.getByRole("list", { name: "Team of 3" })).toContainText(
    /Ann.*Bo.*Computer/s,
  );
  // A computer might end the game by falling in.
  await ann.page.getByRole("combobox").last().selectOption({ label: "Ann" });
  await party.start("Bo");
  await expect(ann.heading("Your turn")).toBeVisible();
  await expect(bo.heading("Ann's turn")).toBeVisible();

  await bo.page.keyboard.press("e");
  await expect(bo.page.getByRole("region", { name: "Actions" })).toContainText(/another player's/);
  await bo.page.keyboard.press("g");
  await expect(ann.page.getByRole("button", { name: /The meeting place/ })).toBeAttached();

  await ann.app.tap("End turn");
  await expect(bo.heading("Your turn")).toBeVisible();
  await bo.reload();
  await expect(bo.heading("Your turn")).toBeVisible();
  bo.wire.cut();
  await expect(bo.away).toBeVisible();
  await bo.app.tap("End turn");
  await expect(ann.heading("Bo's turn")).toBeVisible();
  bo.wire.mend();
  await expect(ann.heading("Your turn")).toBeVisible();
  await expect(bo.heading("Ann's turn")).toBeVisible();

  await ann.endGame();
  await bo.app.tap("Replay");
  await expect(bo.page.getByRole("slider")).toBeVisible();
});

test("a room's door: a code, a guest with no storage, a lock, a removal and a new host", async ({
  party,
}) => {
  const ann = await party.open();
  await ann.app.tap("Start");
  await expect(ann.page.getByRole("alert")).toContainText("needs at least 2");
  await ann.app.tap("Invite");
  const link = await ann.page.getByRole("dialog").locator("code").textContent();
  expect(link).toContain(`#/r/${party.code}`);
  expect(link).toContain(`http://${party.server.address}`);
  await ann.app.tap("Close");

  const bo = await party.arrive(insecure);
  await bo.app.tap("Join");
  await expect(bo.page.getByText(/^Type a name/)).toBeVisible();
  await bo.page.keyboard.type("Ann");
  await bo.page.keyboard.press("Enter");
  await expect(bo.page.getByText("Waiting for the host")).toBeVisible();
  if (bo.build === "web") await bo.reload();
  await expect(bo.page.getByRole("listitem").filter({ hasText: "You" })).toContainText("Ann 2");
  await ann.app.inspect("live-lobby");

  await ann.page.getByRole("switch", { name: /^Lock/ }).tap();
  await ann.app.tap("Remove Ann 2", "Remove Ann 2");
  await expect(bo.page.getByText(/has removed you/)).toBeVisible();
  await bo.app.tap("Back");
  const enter = async (text) => {
    await bo.page.getByLabel("Your name").fill("Bo");
    await bo.page.getByLabel("Room code or link").fill(text);
    await bo.app.tap("Join");
  };
  await enter(party.code);
  await expect(bo.page.getByText(/doesn't say which server/)).toBeVisible();
  await bo.page.getByLabel("Server address").fill(party.server.address);
  await bo.app.tap("Use this server");
  await expect(bo.app.button("Make a room")).toBeVisible();
  await enter("bbb bbb");
  await expect(bo.page.getByText(/^No room has this code/)).toBeVisible();
  await bo.app.tap("Back");
  await enter(party.code.toLowerCase());
  await expect(bo.page.getByText(/^This room is locked/)).toBeVisible();
  await ann.page.getByRole("switch", { name: /^Lock/ }).tap();
  await expect(ann.page.getByRole("switch", { name: /^Lock/ })).not.toBeChecked();
  await bo.app.tap("Try again");
  await expect(bo.page.getByText("Waiting for the host")).toBeVisible();

  await ann.app.tap("Back", "Leave");
  await expect(bo.app.button("Start")).toBeVisible();
  await expect(ann.app.button("Make a room")).toBeVisible();
  await expect(ann.heading("Your rooms")).toBeHidden();
});

test("a player who leaves while the line is down can still come back to their place", async ({
  party,
}) => {
  const ann = await party.open();
  const bo = await party.join("Bo");
  await expect(bo.page.getByText("Waiting for the host")).toBeVisible();
  bo.wire.cut();
  await expect(bo.away).toBeVisible();
  await bo.app.tap("Back", "Leave");
  await expect(bo.heading("Your rooms")).toBeVisible();

  bo.wire.mend();
  await bo.app.tap(/^Room /);
  await expect(bo.page.getByText("Waiting for the host")).toBeVisible();
  const people = ann.page.getByRole("list", { name: /^In the room/ });
  await expect(people.getByRole("listitem").filter({ hasText: "Bo" })).toHaveCount(1);
});

test("a race against the computer needs no network, and waits while the app is closed", async ({
  app,
  page,
  build,
}) => {
  const [you, player] = [new Visitor(app, build), new Player(app)];
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await app.open();
  await app.tap(/^Words/, /^Race the computer/, "Hard");
  await expect(page.getByRole("listitem")).toHaveText([/You/, /Easy computer/, /Hard computer/]);
  await app.doubleTap(app.button("Start"));
  await player.ready();
  expect(JSON.stringify(app.events)).not.toContain('"refused"');
  const [word] = await player.words();
  await player.type(word.word);
  await player.expectPlayed(word.word);
  await expect.poll(() => JSON.stringify(app.events)).toContain('"accepted"');

  await app.restart();
  await app.tap("Play with friends", /^Race the computer.*Continue/);
  await player.expectPlayed(word.word);
  await app.passTime(200_000);
  await expect(you.heading(/computer wins!$/)).toBeVisible();
  await you.expectScore("You", sum(word));
  await expect(you.standing("Hard computer")).toContainText(/Best: \w+/);
  expect(sockets).toEqual([]);
});

// A browser's own ways of getting about: addresses, Back, Forward, reload and zoom.
import { follow } from "./links";
import { expect, test } from "./words";

const CHALLENGE = "ADJ1-41J00-0KA9Q-S008D-HJA";

/** Waits for the address, and for the heading of the screen if it has one. */
async function expectAt(page, path, heading) {
  await expect.poll(() => page.evaluate(() => location.hash.slice(1))).toBe(path);
  if (heading) await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
}

/** At each size, `offer` hides no part of the game. */
async function expectClearOf(page, offer) {
  const hidden = (link) => {
    const over = link.getBoundingClientRect();
    const isUnder = (box) =>
      box.left < over.right &&
      box.right > over.left &&
      box.top < over.bottom &&
      box.bottom > over.top;
    const parts = document.querySelectorAll("main :is(button, strong, [role=grid])");
    return [...parts]
      .filter((part) => isUnder(part.getBoundingClientRect()))
      .map((part) => part.ariaLabel ?? part.textContent.trim());
  };
  for (const [width, height] of [
    [320, 480],
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(offer).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => offer.evaluate(hidden)).toEqual([]);
  }
}

/** Playwright's `goBack` fails when the page goes forward again, as it does after a dialog. */
function go(page, steps) {
  return page.evaluate(
    (steps) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.go(steps);
      }),
    steps,
  );
}

test.describe("in a browser", { tag: "@web" }, () => {
  test("each screen has an address, through Back, Forward and a reload", async ({ app, page }) => {
    await app.open();
    await app.tap(/^Words/, /^Records/);
    await expectAt(page, "/words/records", "Records");
    await expect(page).toHaveTitle("Records · Words · Adjoin");
    await page.reload();
    await expectAt(page, "/words/records", "Records");
    await go(page, -1);
    await expectAt(page, "/words", "Words");
    await go(page, -1);
    await expectAt(page, "", "Adjoin");
    await go(page, 2);
    await expectAt(page, "/words/records", "Records");

    // The page's own Back leaves no entry behind, so the browser's next leaves the site.
    await app.tap("Back", "Back");
    await expectAt(page, "", "Adjoin");
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });

  test("an address opens its screen in a new tab, with a way back", async ({ app, page }) => {
    await page.addInitScript(() => addEventListener("popstate", () => (window.travelled = true)));
    await app.open("#/ice/settings");
    await expectAt(page, "/ice/settings", /settings/i);
    // A reload while the history was passing the menu would stay there.
    await expect.poll(() => page.evaluate(() => history.state.trail.at(-1).screen)).toBeTruthy();
    expect(await page.evaluate(() => window.travelled)).toBeUndefined();
    await app.tap("Back");
    await expectAt(page, "/ice", "Ice Field");
    await follow(app, "/about");
    await expectAt(page, "/about", "About");
    await follow(app, "/words/play/00000000000000000000000000000000");
    await expectAt(page, "/words", "Words");
    await follow(app, "/ice/replay/00000000000000000000000000000000");
    await expectAt(page, "/ice", "Ice Field");
  });

  test("a reload comes back to the game, and then to its result", async ({ app, page, player }) => {
    await player.start();
    const { id } = app.replies.words_start;
    const [{ word, path }] = await player.words();
    await player.drag(path);
    await player.expectPlayed(word);
    await expectAt(page, `/words/play/${id}`);

    await page.reload();
    await app.tap("Resume");
    await player.expectPlayed(word);
    await expectAt(page, `/words/play/${id}`);

    await player.quit();
    await expectAt(page, `/words/result/${id}`);
    await page.reload();
    await expect(app.button("Challenge a friend")).toBeVisible();
    await go(page, -1);
    await expectAt(page, "/words", "Words");
  });

  test("Back closes a dialog, then pauses, and only then leaves the game", async ({
    app,
    page,
    player,
  }) => {
    await player.start();
    const playing = `/words/play/${app.replies.words_start.id}`;
    await go(page, -1);
    await expect(app.button("Resume").first()).toBeVisible();
    await expectAt(page, playing);

    await follow(app, `/c/${CHALLENGE}`);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAt(page, playing);
    await go(page, -1);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectAt(page, playing);

    await go(page, -1);
    await expectAt(page, "/words", "Words");
    await go(page, 1);
    await expect(app.button("Resume").first()).toBeVisible();
    await expectAt(page, playing);
  });

  test("Ice Field comes back after a reload, and Back gets past its pause menu", async ({
    app,
    page,
  }) => {
    const { setup } = await app.call("ice_set_preferences", { changes: { introduced: true } });
    const { id } = await app.call("ice_start", { setup, replace: false });
    await app.open(`#/ice/play/${id}`);
    await app.tap("Resume");
    await page.reload();
    await app.tap("Resume");
    await expect(page.getByRole("dialog")).toBeHidden();
    await go(page, -1);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAt(page, `/ice/play/${id}`);
    await go(page, -1);
    await expectAt(page, "/ice", "Ice Field");
  });

  test("Ice Field's ending comes back after a reload", async ({ app, page }) => {
    const { setup } = await app.call("ice_set_preferences", { changes: { introduced: true } });
    const { id } = await app.call("ice_start", { setup, replace: false });
    await app.open(`#/ice/play/${id}`);
    await app.tap("Resume", "End turn", "Pause", "Give up", "End the game");
    await expect(page.getByRole("heading", { name: "You gave up" })).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: "You gave up" })).toBeVisible();
    await expectAt(page, `/ice/play/${id}`);
  });

  test("a link keeps its address and offers the app, until its game starts", async ({
    app,
    page,
  }) => {
    const offer = page.getByRole("link", { name: "Open in the app" });
    await app.open(`#/c/${CHALLENGE}`);
    await expect(offer).toHaveAttribute("href", `adjoin://c/${CHALLENGE}`);
    await page.reload();
    await app.tap("Accept the challenge");
    await expect(page).toHaveURL(/#\/words\/play\/\w+$/);
    await expect(offer).toBeHidden();
  });

  test("a shared link is to this site, and a reload doesn't deal its puzzle again", async ({
    app,
    page,
  }) => {
    await app.open("#/c/06Y3-E7ZG-020T");
    await expect(page).toHaveURL(/#\/blocks\/play\/\w+$/);
    const address = page.url();
    const offer = page.getByRole("link", { name: "Open in the app" });
    await expect(offer).toHaveAttribute("href", "adjoin://c/06Y3-E7ZG-020T");
    await expectClearOf(page, offer);
    await app.tap("Pause");
    await expect(offer).toBeHidden();
    await page.reload();
    await app.tap("Pause", "Share");
    await expect(page.getByRole("dialog").locator("code")).toHaveText(
      address.replace(/#.*/, "#/c/06Y3-E7ZG-020T"),
    );
    expect(page.url()).toBe(address);
  });

  test("today's Hunt opens at its board, and a past day's game at its door", async ({
    app,
    page,
    player,
  }) => {
    await app.open("#/d/hunt/2027-03-10");
    await player.ready();
    const { id } = app.replies.words_start;
    await expectClearOf(page, page.getByRole("link", { name: "Open in the app" }));
    await page.reload();
    await player.ready();
    await expectAt(page, `/words/play/${id}`);
    expect(app.calls.filter((name) => name === "words_start")).toHaveLength(1);
    await go(page, -1);
    await expectAt(page, "/words", "Words");

    for (const path of ["words", "hunt", "blocks", "ice"].map(
      (daily) => `/d/${daily}/2027-03-09`,
    )) {
      await follow(app, path);
      const offer = page.locator("main").getByRole("link", { name: "Open in the app" });
      await expect(offer).toHaveAttribute("href", `adjoin:/${path}`);
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(/Yesterday|9 March/);
      await expectAt(page, path);
    }
  });

  test("two fingers zoom the page", async ({ app, page }) => {
    await app.open("#/about");
    await expectAt(page, "/about", "About");
    const fingers = (apart) => [-1, 1].map((side, id) => ({ x: 195 + side * apart, y: 400, id }));
    await app.touch("touchStart", ...fingers(20));
    for (let apart = 40; apart <= 160; apart += 20) await app.touch("touchMove", ...fingers(apart));
    await app.touch("touchEnd");
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  });
});

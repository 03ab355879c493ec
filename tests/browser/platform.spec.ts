import { scriptSizes } from "./scripts";
import { expect, test } from "./words";

test("the home screen loads at most 60 KB of script, and each game loads on demand", async ({
  app,
}) => {
  const { home, games } = await scriptSizes(app);
  expect(home).toBeLessThanOrEqual(60);
  expect(Object.keys(games)).toContain("Words");
  for (const [title, size] of Object.entries(games)) expect(size, title).toBeGreaterThan(5);
});

test("reloading, dropping and the context menu are refused, but a field keeps its menu", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.button("Settings")).toBeVisible();
  const allowed = await page.evaluate(() => {
    const field = document.body.appendChild(document.createElement("input"));
    const send = (target, Kind, type, init) =>
      target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...init }));
    const key = (init) => send(document.body, KeyboardEvent, "keydown", init);
    const sent = {
      menu: send(document.body, MouseEvent, "contextmenu"),
      fieldMenu: send(field, MouseEvent, "contextmenu"),
      drop: send(document.body, DragEvent, "drop"),
      f5: key({ key: "F5" }),
      controlR: key({ key: "r", ctrlKey: true }),
      commandR: key({ key: "R", metaKey: true }),
      r: key({ key: "r" }),
    };
    return Object.keys(sent).filter((name) => sent[name]);
  });
  expect(allowed).toEqual(["fieldMenu", "r"]);
});

test("a desktop has no vibration switch", async ({ app, page }) => {
  await app.open();
  await app.tap("Settings");
  await expect(page.getByRole("switch", { name: "Mute" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
});

test.describe("on Android", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0 Mobile Safari/537.36" });

  // Stands in for Tauri's Kotlin side, which holds the Back listeners, and notes device commands.
  test.beforeEach(({ app }) =>
    app.page.addInitScript(() => {
      const tauri = window.__TAURI_INTERNALS__;
      const { invoke } = tauri;
      window.listeners = new Map();
      window.device = [];
      let ids = 0;
      tauri.transformCallback = () => ++ids;
      tauri.invoke = async (command, args) => {
        if (command.startsWith("platform_")) window.device.push(args);
        if (command === "plugin:app|register_listener") {
          window.listeners.set(args.handler.id, args.handler);
        } else if (command === "plugin:app|remove_listener") {
          window.listeners.delete(args.channelId);
        } else return invoke(command, args);
      };
    }),
  );

  test("Back goes back one screen a press, and is left to the system at home", async ({
    app,
    page,
  }) => {
    const listeners = () => page.evaluate(() => window.listeners.size);
    const pressBack = async () => {
      await expect.poll(listeners).toBe(1);
      await page.evaluate(() => window.listeners.forEach((listener) => listener.onmessage({})));
    };
    await app.open();
    await app.tap(/^Words/, /^Records/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Records");
    await pressBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Words");
    await pressBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Adjoin");
    await expect.poll(listeners).toBe(0);
  });

  test("the phone vibrates only while Vibration is on", async ({ app, page }) => {
    await app.open();
    await app.tap("Settings");
    for (const haptics of [false, true]) {
      await page.getByRole("switch", { name: "Vibration" }).tap();
      await expect.poll(() => app.call("preferences")).toMatchObject({ haptics });
    }
    await expect.poll(() => page.evaluate(() => window.device)).toEqual([{ kind: "tap" }]);
  });
});

import { scriptSizes } from "./scripts";
import { expect, test } from "./words";

test(
  "the home screen loads at most 60 KB of script, and each game loads on demand",
  { tag: "@installed" },
  async ({ app }) => {
    const { home, games } = await scriptSizes(app);
    expect(home).toBeLessThanOrEqual(60);
    expect(Object.keys(games)).toContain("Words");
    for (const [title, size] of Object.entries(games)) expect(size, title).toBeGreaterThan(5);
  },
);

test(
  "reloading, dropping and the context menu are refused, but a field keeps its menu",
  { tag: "@installed" },
  async ({ app, page }) => {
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
  },
);

test("a desktop has no vibration switch", async ({ app, page }) => {
  await app.open();
  await app.tap("Settings");
  await expect(page.getByRole("switch", { name: "Mute" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
});

test.describe("on Android", { tag: "@installed" }, () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0 Mobile Safari/537.36" });

  // Notes the commands to the device.
  test.beforeEach(({ app }) =>
    app.page.addInitScript(() => {
      const tauri = window.__TAURI_INTERNALS__;
      const { invoke } = tauri;
      window.device = [];
      tauri.invoke = (command, args) => {
        if (["vibrate", "lock_portrait"].includes(command)) window.device.push(args);
        return invoke(command, args);
      };
    }),
  );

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

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./window";

/** The environment of the running app, which names its display and its session bus. */
function environmentOf(app) {
  for (const pid of readdirSync("/proc")) {
    try {
      if (readFileSync(`/proc/${pid}/comm`, "utf8") !== "adjoin\n") continue;
      const lines = readFileSync(`/proc/${pid}/environ`, "utf8").split("\0");
      if (!lines.includes(`ADJOIN_DATA_DIR=${app.folder}`)) continue;
      const { DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS } = Object.fromEntries(
        lines.map((line) => line.split(/=(.*)/s)),
      );
      return { ...process.env, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS };
    } catch {
      // Not a process, or not one of ours.
    }
  }
  throw new Error("the app isn't running");
}

test("a second copy gives way to the first, unless it has data of its own", async ({ app }) => {
  await app.expectHome();
  const env = environmentOf(app);
  const start = (folder) =>
    spawn(app.binary, { env: { ...env, ADJOIN_DATA_DIR: folder }, stdio: "ignore" });

  const alias = join(app.folder, "alias");
  symlinkSync(app.folder, alias);
  expect(await once(start(alias), "exit")).toEqual([0, null]);

  const folder = join(app.folder, "other");
  const other = start(folder);
  const opened = () => existsSync(join(folder, "adjoin.sqlite"));
  await expect.poll(opened, { timeout: 60_000 }).toBe(true);
  expect(other.kill()).toBe(true);
  await once(other, "exit");
});

test("a link given to a second copy opens in the first, each time", async ({ app }) => {
  const env = { ...environmentOf(app), ADJOIN_DATA_DIR: app.folder };
  for (let time = 0; time < 2; time++) {
    await app.expectHome();
    const second = spawn(app.binary, ["adjoin://c/ADJ1-41J00-0KA9Q-S008D-HJA"], { env });
    expect(await once(second, "exit")).toEqual([0, null]);
    await app.expectText(/Beat \d+ points/);
    await app.press("Back");
  }
});

test("the page can't be selected, reach a plugin or the network, or run inline script", async ({
  app,
}) => {
  await app.drag([await app.middle("h1"), await app.middle("main li")]);
  expect(await app.evaluate(() => String(getSelection()))).toBe("");

  for (const command of ["plugin:fs|read_text_file", "plugin:store|load", "plugin:dialog|open"]) {
    await expect(app.call(command)).rejects.toThrow(/not allowed/);
  }

  const refused = await app.evaluate(async () => {
    const directives = [];
    const both = new Promise((resolve) =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        if (directives.push(effectiveDirective) === 2) resolve(directives);
      }),
    );
    document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
    // Even the page's own files are out of reach of a request.
    await fetch("/index.html").catch(() => {});
    return both;
  });
  expect(refused.sort()).toEqual(["connect-src", "script-src-elem"]);
});

test("the window opens at its remembered size, but never under the minimum", async ({ app }) => {
  const reopen = async (width, height) => {
    await app.close();
    const place = { x: 0, y: 0, prev_x: 0, prev_y: 0 };
    const state = { maximized: false, visible: true, decorated: true, fullscreen: false };
    const main = { width, height, ...place, ...state };
    writeFileSync(join(app.folder, ".window-state.json"), JSON.stringify({ main }));
    await app.open();
  };
  const size = () => app.evaluate(() => [innerWidth, innerHeight]);

  await reopen(700, 560);
  await expect.poll(size).toEqual([700, 560]);
  await reopen(100, 100);
  await expect.poll(size).toEqual([320, 480]);
});

test("the preferences are mirrored in a file, and outlive its being half written", async ({
  app,
}) => {
  const changes = { musicVolume: 80, muted: true };
  await app.call("set_preferences", { changes });
  const file = join(app.folder, "preferences.json");
  const mirror = readFileSync(file, "utf8");
  expect(Object.values(JSON.parse(mirror))).toContainEqual(expect.objectContaining(changes));

  await app.close();
  writeFileSync(file, mirror.slice(0, 20));
  await app.open();
  expect(await app.call("preferences")).toMatchObject(changes);
});

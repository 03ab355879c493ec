// The Android project can't run here, so these hold its files to the page and the data folder.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/system.js";
import { appLink } from "../../ui/src/kit/links";
import { expect, test } from "./words";

const MAIN = join(root, "src-tauri/gen/android/app/src/main");
const source = (path) => readFileSync(join(MAIN, path), "utf8");
const kotlin = (name) => source(`java/games/adjoin/play/${name}.kt`);

/** The attributes of each element that `selector` matches. */
function select(page, path, selector) {
  const parse = ([xml, selector]) => {
    const tree = new DOMParser().parseFromString(xml, "text/xml");
    if (tree.querySelector("parsererror")) throw new Error(tree.documentElement.textContent);
    return [...tree.querySelectorAll(selector)].map(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ localName, value }) => [localName, value])),
    );
  };
  return page.evaluate(parse, [source(path), selector]);
}

/** The files that the system carries, which must be the same by every route. */
async function carriedFiles(page) {
  const [application] = await select(page, "AndroidManifest.xml", "application");
  const rules = (attribute, folder, selector) =>
    select(page, `res/${application[attribute].replace("@xml", folder)}.xml`, selector);

  const android8 = await rules("fullBackupContent", "xml", ":root > *");
  const paths = android8.map(({ path }) => path);
  const including = (more) => paths.map((path) => ({ domain: "root", path, ...more }));
  expect(android8).toEqual(including());
  expect(await rules("fullBackupContent", "xml-v28", "full-backup-content > include")).toEqual([
    ...including({ requireFlags: "clientSideEncryption" }),
    ...including({ requireFlags: "deviceToDeviceTransfer" }),
  ]);
  for (const route of ["cloud-backup[disableIfNoEncryptionCapabilities=true]", "device-transfer"]) {
    const selector = `data-extraction-rules > ${route} > include`;
    expect(await rules("dataExtractionRules", "xml", selector)).toEqual(including());
  }
  return paths;
}

test(
  "the manifest turns backup on, offers to keep data, and outlasts a change of settings",
  { tag: "@installed" },
  async ({ page }) => {
    const [application, activity] = await select(
      page,
      "AndroidManifest.xml",
      "application, activity",
    );
    expect(application).toMatchObject({
      allowBackup: "true",
      // Or an app with an agent would get a backup of keys and values, and no files.
      fullBackupOnly: "true",
      hasFragileUserData: "true",
    });
    const agent = application.backupAgent.slice(1);
    expect(kotlin(agent)).toContain(`class ${agent} : BackupAgent`);
    expect(activity.configChanges.split("|")).toEqual(
      expect.arrayContaining(["fontScale", "fontWeightAdjustment", "colorMode", "assetsPaths"]),
    );
  },
);

test(
  "each system is told that the app opens the links that the page makes",
  { tag: "@installed" },
  async ({ page }) => {
    const [scheme] = appLink({ code: "" }).split(":");
    const file = (name) => readFileSync(join(root, "src-tauri", name), "utf8");
    const filter = "activity > intent-filter:has(category[*|name$=BROWSABLE]) > data";
    expect(await select(page, "AndroidManifest.xml", filter)).toEqual([{ scheme }]);
    expect(JSON.parse(file("tauri.conf.json")).plugins["deep-link"]).toEqual({
      desktop: { schemes: [scheme] },
      mobile: [{ scheme: [scheme] }],
    });
    expect(file("Info.ios.plist").replace(/\s/g, "")).toContain(
      `<key>CFBundleURLSchemes</key><array><string>${scheme}</string>`,
    );
    expect(file("linux/adjoin.desktop").split("\n")).toEqual(
      expect.arrayContaining(["Exec={{exec}} %u", `MimeType=x-scheme-handler/${scheme};`]),
    );
  },
);

test(
  "what the backup rules carry from a killed app opens whole on a new phone",
  { tag: "@installed" },
  async ({ app, page }) => {
    const carried = await carriedFiles(page);
    const chosen = join(app.folder, "chosen-file");
    const exported = async () => {
      await app.call("data_export", { sheet: null });
      const { games, preferences, lists } = JSON.parse(readFileSync(chosen, "utf8"));
      return { games, preferences, lists };
    };
    await app.call("data_back_up");
    copyFileSync(join(root, "tests/formats/0.1/export.json"), chosen);
    await app.call("data_import");
    const list = { name: "Week 3", language: "en", entries: "because", cased: false };
    await app.call("words_list_add", { list });
    const before = await exported();
    expect(before.lists).toHaveLength(1);
    expect(before.games.length).toBeGreaterThan(0);

    await app.restart(() => {
      const left = readdirSync(app.folder).filter((name) => !carried.includes(name));
      // Only the real shell writes this mirror, as the desktop tests check.
      const absent = carried.filter((name) => !existsSync(join(app.folder, name)));
      expect(absent).toEqual(["preferences.json"]);
      expect(left).toContain("backups");
      // A restore must clear whatever else goes with the database.
      for (const name of left.filter((name) => /^adjoin\.(?!lock$)/.test(name))) {
        expect(kotlin("Backup")).toContain(`"${name}"`);
      }
      for (const name of left) rmSync(join(app.folder, name), { recursive: true });
    });
    expect(await app.call("data_notice")).toBeNull();
    expect(await exported()).toEqual(before);
  },
);

test(
  "Back goes back one screen a press, and is left to the system at home",
  { tag: "@installed" },
  async ({ app, page }) => {
    // The stand-in for the activity takes its names, and its script, from the Kotlin.
    const activity = kotlin("MainActivity");
    const [, name] = /addJavascriptInterface\(.*, "(\w+)"\)/.exec(activity);
    const [, method] = /@JavascriptInterface\s+fun (\w+)\(\w+: Boolean\)/.exec(activity);
    const [, script] = /evaluateJavascript\("(.+)", null\)/.exec(activity);
    await page.addInitScript(
      ([name, method]) => (window[name] = { [method]: (wanted) => (window.wanted = wanted) }),
      [name, method],
    );
    const wanted = () => page.evaluate(() => window.wanted);
    const heading = page.getByRole("heading", { level: 1 });

    await app.open();
    await expect.poll(wanted).toBe(false);
    await app.tap(/^Words/, /^Records/);
    await expect(heading).toHaveText("Records");
    for (const title of ["Words", "Adjoin"]) {
      await expect.poll(wanted).toBe(true);
      await page.evaluate(script);
      await expect(heading).toHaveText(title);
    }
    await expect.poll(wanted).toBe(false);
  },
);

test(
  "the page follows the system's font size, and letters stay on their tiles",
  { tag: "@installed" },
  async ({ app, page, player }) => {
    expect(kotlin("MainActivity")).toMatch(/textZoom = 100\s+settings.defaultFontSize = /);
    const devtools = await page.context().newCDPSession(page);
    await player.start();
    // The same setting of Chromium's as the web view's `defaultFontSize`.
    for (const standard of [32, 21, 14]) {
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      await app.expectToFit(player.tiles);
      const spilling = await player.tiles.evaluateAll((tiles) =>
        tiles.flatMap((tile) => {
          const letters = document.createRange();
          letters.selectNodeContents(tile.querySelector("span"));
          const [text, room] = [letters, tile].map((one) => one.getBoundingClientRect());
          return text.width > room.width || text.height > room.height ? [tile.textContent] : [];
        }),
      );
      expect(spilling).toEqual([]);
    }
  },
);

test(
  "a release is refused with no signing key, and a debug build needs none",
  { tag: "@installed" },
  () => {
    const needs = (...options) => {
      // With no SDK to be found, it lists what it lacks and builds nothing.
      const env = { ...process.env, ADJOIN_KEYSTORE: "", ANDROID_HOME: join(MAIN, "no-sdk") };
      const script = join(root, "scripts/android.js");
      return spawnSync("node", [script, ...options], { env, encoding: "utf8" }).stderr;
    };
    expect(needs()).toMatch(/^Building the APK needs:[^]*A signing key/);
    expect(needs("--debug")).toMatch(/^Building the APK needs:(?![^]*signing key)/);
  },
);

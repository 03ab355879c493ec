// Getting, keeping and removing language packs.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTarget } from "../../scripts/system.js";
import { expect, test } from "./adjoin";

async function listed(app, code) {
  return (await app.call("packs_list")).find(({ about }) => about.language === code);
}

test(
  "a download that fails is tried again, and outlasts a restart",
  { tag: "@web" },
  async ({ app, page }) => {
    app.allowedErrors = /^Failed to load resource/;
    const { host } = app.shell;
    const usual = host.rewrite;
    const faults = [() => undefined, (bytes) => bytes.subarray(0, -1)];
    host.rewrite = (name, bytes) =>
      name.endsWith(".pack") && faults.length > 0 ? faults.shift()(bytes) : usual(name, bytes);

    await app.open("#/languages");
    await app.tap("Download: French");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      "That site doesn't have these words.",
    );
    await app.tap("Try again");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      "The download arrived damaged. Try again.",
    );
    expect((await listed(app, "fr")).held).toBe("no");
    await app.tap("Try again");
    await expect(app.button("Remove: French")).toBeVisible();

    await app.restart();
    await app.open("#/languages");
    await expect(app.button("Remove: French")).toBeVisible();
    expect(host.asked.filter((name) => name.endsWith(".pack"))).toHaveLength(3);
    await app.inspect("languages");
  },
);

test("a pack is installed from a file, and removed", async ({ app, page }) => {
  const chosen = join(app.folder, "chosen-file");
  await app.open("#/languages");
  await expect(app.button("Download: German")).toBeVisible();
  writeFileSync(chosen, "a shopping list, and no pack at all");
  await app.tap("Install from a file");
  await expect(page.getByText("That file isn't an Adjoin language pack.")).toBeVisible();

  copyFileSync(inTarget(`packs/${(await listed(app, "de")).id}.pack`), chosen);
  await app.tap("Install from a file");
  await app.tap("Remove: German");
  await app.tap("Remove");
  await expect(app.button("Download: German")).toBeVisible();
});

test("the fonts have every letter of every alphabet", async ({ app, page }) => {
  const catalogue = JSON.parse(
    readFileSync("crates/letters/data/languages/catalogue.json", "utf8"),
  );
  const letters = catalogue.map(({ alphabet: { letters, folds = {} }, about }) => {
    // These two are taken when typed, but no word is spelled with them.
    const small = letters + Object.keys(folds).join("").replace(/[ŀţ]/, "");
    return small + letters.toLocaleUpperCase(about.language);
  });
  await app.open();
  await page.evaluate(
    async (text) => {
      const sample = Object.assign(document.createElement("p"), {
        id: "sample",
        textContent: text,
      });
      document.body.append(sample);
      await document.fonts.load(`1em ${getComputedStyle(sample).fontFamily}`, text);
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    },
    [...new Set(letters.join(""))].join(" "),
  );

  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send("DOM.getDocument");
  await devtools.send("CSS.enable");
  const node = await devtools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#sample",
  });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", node);
  expect(fonts.length).toBeGreaterThan(1);
  expect(fonts.filter(({ isCustomFont }) => !isCustomFont)).toEqual([]);
});

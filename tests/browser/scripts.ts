import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/system.js";
import { expect } from "./adjoin";

/** Gzipped kilobytes of script that the home screen loads, and that opening each game adds. */
export async function scriptSizes(app) {
  let bytes = 0;
  app.page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.endsWith(".js")) return;
    bytes += gzipSync(readFileSync(join(root, "ui/dist", decodeURI(pathname)))).length;
  });
  const cards = app.page.getByRole("listitem").getByRole("button");
  const openHome = async () => {
    bytes = 0;
    await app.open();
    await expect(cards.first()).toBeVisible();
    return bytes;
  };

  const home = await openHome();
  const games = {};
  for (const title of await cards.locator("strong").allTextContents()) {
    await openHome();
    await cards.filter({ has: app.page.getByText(title, { exact: true }) }).tap();
    await expect(app.button("Back")).toBeVisible();
    games[title] = (bytes - home) / 1000;
  }
  return { home: home / 1000, games };
}

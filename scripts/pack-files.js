// The language packs that a build carries.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { configured } from "./tauri-config.js";
import { inTarget, root, run, stop } from "./system.js";

/** Those that the tests play. */
export const TESTED = "fr,de,ru,tr";

/**
 * Makes the packs, if need be.
 * @param {string} choice "all", "none", or codes with commas between
 * @returns {Record<string, string>} each pack's and licence's path, and where a build puts it
 */
export function packFiles(choice) {
  if (choice === "none") return {};
  /** @type {{ id: string, about: { language: string } }[]} */
  const catalogue = JSON.parse(
    readFileSync(join(root, "crates/letters/data/languages/catalogue.json"), "utf8"),
  );
  const ids = new Map(catalogue.map(({ id, about }) => [about.language, id]));
  const codes = choice === "all" ? [...ids.keys()] : choice.split(/\s*,\s*/);
  const unknown = codes.find((code) => !ids.has(code));
  if (unknown !== undefined) {
    stop(`There is no pack "${unknown}". Choose all, none, or some of ${[...ids.keys()].join()}.`);
  }
  run("node", ["scripts/packs.js", ...codes]);
  const names = codes.flatMap((code) => [`${ids.get(code)}.pack`, `licences/${code}.txt`]);
  const folder = process.env.ADJOIN_PACKS ?? inTarget("packs");
  return Object.fromEntries(names.map((name) => [join(folder, name), `packs/${name}`]));
}

/** @returns {string[]} options for Tauri that bundle the packs that ADJOIN_BUNDLED_PACKS names */
export function bundledPacks() {
  const resources = packFiles(process.env.ADJOIN_BUNDLED_PACKS || "none");
  return Object.keys(resources).length > 0
    ? configured("bundled-packs", { bundle: { resources } })
    : [];
}

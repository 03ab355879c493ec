// The language packs that a build carries.
import { join } from "node:path";
import { canBeMade, folder, ids, isMade } from "./catalogue.js";
import { run, stop } from "./system.js";
import { configured } from "./tauri-config.js";

/** Those that the tests play. */
export const TESTED = "fr,de,ru,tr";

/**
 * Makes the packs, if need be.
 * @param {string} choice "all", "available" on this system, "none", or codes with commas between
 * @returns {Record<string, string>} each pack's and licence's path, and where a build puts it
 */
export function packFiles(choice) {
  const codes = chosen(choice);
  const unknown = codes.find((code) => !ids.has(code));
  if (unknown !== undefined) {
    stop(`There is no pack "${unknown}". Choose all, none, or some of ${[...ids.keys()].join()}.`);
  }
  if (codes.length > 0) run("node", ["scripts/packs.js", ...codes]);
  const names = codes.flatMap((code) => [`${ids.get(code)}.pack`, `licences/${code}.txt`]);
  return Object.fromEntries(names.map((name) => [join(folder, name), `packs/${name}`]));
}

/** @type {(choice: string) => string[]} */
function chosen(choice) {
  const all = [...ids.keys()];
  if (choice === "none") return [];
  if (choice === "all") return all;
  if (choice !== "available") return choice.split(/\s*,\s*/);
  const lacking = all.filter((code) => !canBeMade(code) && !isMade(code));
  if (lacking.length > 0) {
    console.warn(
      `\nLeft out: ${lacking.join(", ")}. Make them on Debian 12, and copy them to ${folder}.`,
    );
  }
  return all.filter((code) => !lacking.includes(code));
}

/** @returns {string[]} options for Tauri that bundle the packs that ADJOIN_BUNDLED_PACKS names */
export function bundledPacks() {
  const resources = packFiles(process.env.ADJOIN_BUNDLED_PACKS || "none");
  return Object.keys(resources).length > 0
    ? configured("bundled-packs", { bundle: { resources } })
    : [];
}

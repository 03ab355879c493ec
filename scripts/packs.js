// Makes the language packs that are missing. See docs/languages.md.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { built, inTarget, root, run } from "./system.js";

const args = process.argv.slice(2);
const folder = process.env.ADJOIN_PACKS ?? inTarget("packs");

/** @type {unknown} */
const listed = JSON.parse(
  readFileSync(join(root, "crates/letters/data/languages/catalogue.json"), "utf8"),
);
const catalogue = /** @type {{ id: string, about: { language: string } }[]} */ (listed);

/**
 * @param {string} code
 * @returns {boolean} whether its pack is there, with the hash that its name ends in
 */
function isMade(code) {
  const id = catalogue.find(({ about }) => about.language === code)?.id;
  const pack = join(folder, `${id}.pack`);
  if (!id || !existsSync(pack) || !existsSync(join(folder, "licences", `${code}.txt`))) {
    return false;
  }
  // A pack starts with a mark of 8 bytes, and the hash of all that follows the hash.
  const bytes = readFileSync(pack);
  const hash = createHash("sha256").update(bytes.subarray(40)).digest();
  return (
    hash.equals(bytes.subarray(8, 40)) && hash.toString("hex").startsWith(id.slice(code.length + 1))
  );
}

// An option is no language's code, so it always reaches the program.
const wanted = args.length > 0 ? args : catalogue.map(({ about }) => about.language);
if (!wanted.every(isMade)) {
  // With the whole workspace's features, it shares the other builds' libraries.
  run("cargo", ["build", "--workspace", "--locked", "--bin", "adjoin-pack-maker"]);
  run(built("debug/adjoin-pack-maker"), args, {
    ADJOIN_PACKS: folder,
    ADJOIN_PACK_SOURCES: process.env.ADJOIN_PACK_SOURCES ?? inTarget("pack-sources"),
  });
}

// The language packs that there are, and which of them have been made.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDebian12 } from "./setup.js";
import { inTarget, root } from "./system.js";

export const folder = process.env.ADJOIN_PACKS ?? inTarget("packs");

/** @type {unknown} */
const listed = JSON.parse(
  readFileSync(join(root, "crates/letters/data/languages/catalogue.json"), "utf8"),
);
const catalogue = /** @type {{ id: string, about: { language: string } }[]} */ (listed);

/** Each language's code, and its pack's name. */
export const ids = new Map(catalogue.map(({ id, about }) => [about.language, id]));

const FROM_DEBIAN = ["bs", "fi", "id", "sr"];

/** @type {(code: string) => boolean} */
export const canBeMade = (code) =>
  !FROM_DEBIAN.includes(code) || (isDebian12() && (code !== "fi" || process.arch === "x64"));

/**
 * @param {string} code
 * @returns {boolean} whether its pack is there, with the hash that its name ends in
 */
export function isMade(code) {
  const id = ids.get(code);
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

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { built, root, stop } from "./system.js";

/**
 * Tauri's mobile builds don't take the version from Cargo, and would call every release 1.0.
 * @returns {string[]} the arguments that give it to them
 */
export function versioned() {
  const version = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m)?.[1];
  if (!version) stop("Cargo.toml has no version.");
  // A file, since Windows' shell would mangle JSON.
  const file = `${built("version")}.json`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify({ version }));
  return ["--config", relative(root, file)];
}

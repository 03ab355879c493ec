import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { inTarget, root } from "./system.js";

/**
 * @param {string} name for its file, since Windows' shell would mangle JSON
 * @param {object} settings
 * @returns {string[]} the arguments that add `settings` to Tauri's
 */
export function configured(name, settings) {
  const file = inTarget(`${name}.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(settings));
  return ["--config", relative(root, file)];
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, stop } from "./system.js";
import { configured } from "./tauri-config.js";

/** @type {(key: "version" | "rust-version") => string} */
export function fromManifest(key) {
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  return (
    manifest.match(new RegExp(`^${key} = "(.+)"`, "m"))?.[1] ?? stop(`Cargo.toml has no ${key}.`)
  );
}

/**
 * Tauri's mobile builds don't take the version from Cargo, and would call every release 1.0.
 * @returns {string[]} the arguments that give it to them
 */
export function versioned() {
  return configured("version", { version: fromManifest("version") });
}

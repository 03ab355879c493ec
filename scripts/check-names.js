// Finds files that macOS and Windows, whose disks ignore case, would take for each other.
import { execFileSync } from "node:child_process";
import { root, stop } from "./system.js";

const files = execFileSync("git", ["ls-files", "-z"], { cwd: root, encoding: "utf8" });
/** @type {Map<string, string>} */
const seen = new Map();
for (const file of files.split("\0")) {
  // An import leaves out ".ts", so "./x.svelte" may mean x.svelte.ts or X.svelte.
  const name = file.toLowerCase().replace(/\.ts$/, "");
  const other = seen.get(name);
  if (other) stop(`Rename ${file} or ${other}: macOS and Windows can't tell them apart.`);
  seen.set(name, file);
}

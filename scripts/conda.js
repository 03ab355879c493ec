// Programs from conda-forge, for machines that have micromamba and no other way to get them.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built, run, which } from "./system.js";

/**
 * Installs `packages` under the target folder, once.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string | undefined} the folder of their programs, unless there is no micromamba
 */
export function fromCondaForge(name, packages) {
  const prefix = built(`tools/${name}`);
  const finished = join(prefix, "installed");
  if (!existsSync(finished)) {
    if (!which("micromamba")) return undefined;
    const options = ["--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
    run("micromamba", ["create", ...options, ...packages]);
    writeFileSync(finished, "");
  }
  return join(prefix, "bin");
}

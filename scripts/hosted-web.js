// The browser build that the desktop app serves to guests, for "Host on this network".
import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { inTarget, root } from "./system.js";

/**
 * Builds it, unless `ADJOIN_WEB` names one that is ready.
 * @returns {string | undefined} its folder, unless it can't be built
 */
export function hostedWeb() {
  if (process.env.ADJOIN_WEB) return resolve(process.env.ADJOIN_WEB);
  const build = ["scripts/web-build.js", "--packs=none"];
  const { status } = spawnSync("node", build, { cwd: root, stdio: "inherit" });
  return status === 0 ? inTarget("web") : undefined;
}

/**
 * A copy for an installer. A local network needs no compression, and the host serves English and its
 * language packs from its own.
 * @param {string} folder
 * @returns {string} the copy's folder
 */
export function forInstaller(folder) {
  const copy = inTarget("web-installed");
  rmSync(copy, { recursive: true, force: true });
  cpSync(folder, copy, {
    recursive: true,
    filter: (path) => !/(\.br|\.gz|\.bin|[\\/]packs)$/.test(path),
  });
  return copy;
}

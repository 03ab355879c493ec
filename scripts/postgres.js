// Finding PostgreSQL's server programs, which the leaderboard's tests need.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { program } from "./setup.js";
import { which } from "./system.js";

/** Debian keeps them off the PATH, in a folder for each version. */
const DEBIAN = "/usr/lib/postgresql";

/** @returns {string | undefined} the folder that holds `initdb` and `postgres` */
export function findPostgres() {
  const onPath = which("initdb");
  if (onPath) return dirname(realpathSync(onPath));
  return (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN, version, "bin"))
    .find((folder) => existsSync(join(folder, "initdb")));
}

/** @type {import("./setup.js").Need[]} */
export const POSTGRES = [
  { name: "PostgreSQL's server", debian: ["postgresql"], met: () => !!findPostgres() },
  program("openssl", "openssl"),
];

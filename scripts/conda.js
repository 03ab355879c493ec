// Programs from conda-forge, for machines that have micromamba and no other way to get them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { built, run, stop, which } from "./system.js";

/**
 * Installs `packages` under the target folder, once, and puts their programs first on the PATH.
 * @param {string[]} packages
 * @param {string} otherwise what to tell someone who has no micromamba
 * @returns {void}
 */
export function useCondaForge(packages, otherwise) {
  const prefix = built(`tools/${packages[0]?.replace("=", "-")}`);
  const installed = join(prefix, "installed");
  const there = existsSync(installed) ? readFileSync(installed, "utf8").split(" ") : [];
  if (!packages.every((one) => there.includes(one))) {
    if (!which("micromamba")) stop(otherwise);
    const options = ["--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
    run("micromamba", ["create", ...options, ...packages]);
    writeFileSync(installed, packages.join(" "));
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/** @type {(...programs: string[]) => void} */
export function needPrograms(...programs) {
  if (programs.every(which)) return;
  useCondaForge(programs, `This check needs ${programs.join(" and ")} on the PATH, or micromamba.`);
}

// Finds the libraries whose code ends up in the app.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../system.js";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} licence an SPDX expression
 * @property {string[]} authors
 * @property {string} folder
 */

const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-linux-android",
  "aarch64-apple-ios",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

/** @type {(...args: string[]) => string} */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { cwd: root, encoding: "utf8", maxBuffer: 1e8 });

/** @returns {Library[]} the crates linked in on any system: not macros, nor build tools */
export function shippedCrates() {
  const tree = cargo(
    ...["tree", "--package=adjoin", "--edges=normal,no-proc-macro", "--prefix=none"],
    ...TARGETS.map((target) => `--target=${target}`),
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  return JSON.parse(cargo("metadata", "--format-version=1"))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, license, authors, manifest_path }) => ({
      name,
      licence: license ?? "",
      authors,
      folder: dirname(manifest_path),
    }));
}

/** @returns {Promise<Library[]>} the npm packages that the built page draws on */
export async function shippedPackages() {
  const { build } = await import("vite");
  // Vite adds a module loader of its own.
  const names = new Set(["vite"]);
  const collector = {
    name: "shipped-packages",
    generateBundle() {
      for (const id of this.getModuleIds()) {
        const name = id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
        if (name) names.add(name);
      }
    },
  };
  await build({
    configFile: join(root, "ui/vite.config.ts"),
    logLevel: "error",
    build: { write: false },
    plugins: [collector],
  });
  return [...names].map((name) => {
    const folder = join(root, "node_modules", name);
    const { license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, licence: license ?? "", authors: [], folder };
  });
}

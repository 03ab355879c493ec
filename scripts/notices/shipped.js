// Finds the libraries whose code ends up in the app.
import { dirname, join } from "node:path";
import { output, root } from "../system.js";
import { BROWSER, OTHER_SYSTEMS } from "../targets.js";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} licence an SPDX expression
 * @property {string[]} authors
 * @property {string} folder
 */

const TARGETS = ["x86_64-unknown-linux-gnu", ...OTHER_SYSTEMS];

/** @type {(...args: string[]) => string} */
const cargo = (...args) => output("cargo", [...args, "--locked"]);

/** @returns {Library[]} the crates linked in on any system: not macros, nor build tools */
export function shippedCrates() {
  /** @type {(crate: string, targets: string[]) => string} */
  const tree = (crate, targets) =>
    cargo(
      ...["tree", `--package=${crate}`, "--edges=normal,no-proc-macro", "--prefix=none"],
      ...targets.map((target) => `--target=${target}`),
    );
  const trees = tree("adjoin", TARGETS) + tree("adjoin-web", [BROWSER]);
  const linked = new Set(trees.match(/^\S+ v\S+/gm));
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
  const fileName = "licenses.json";
  const built = await build({
    configFile: join(root, "ui/vite.config.ts"),
    logLevel: "error",
    build: { write: false, license: { fileName } },
  });
  const listed = JSON.parse(built.output.find((file) => file.fileName === fileName).source);
  // Vite doesn't list the module loader that it adds, nor the browser build's service worker.
  const added = ["vite", "workbox-core"].map((name) => ({ name, identifier: "MIT" }));
  return [...listed, ...added].map(({ name, identifier = "" }) => ({
    name,
    licence: identifier,
    authors: [],
    folder: join(root, "node_modules", name),
  }));
}

// Finds which messages the page's source names, and so which areas a module needs.
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { areas, messagesIn, source } from "./catalogue.js";

/** "words-play", or `words-rank-${rank}`. */
const KEY = /["'`]([a-z]\w*-(?:[\w-]|\$\{[^}]*\})*)["'`]/g;
const STATIC_IMPORT = /^\s*(?:import|export)\s+(?!type\b)(?:[^;"]*?\bfrom\s+)?"(\.[^"]+)"/gm;

export function fileOf(importer, specifier) {
  const path = resolve(dirname(importer), specifier);
  return [path, `${path}.ts`, `${path}/index.ts`].find((file) =>
    statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
}

export class Usage {
  /** Each English key's area. */
  areaOf = new Map(
    areas().flatMap((area) => messagesIn(source("en", area)).map(({ id }) => [id.name, area])),
  );
  #modules = new Map();

  /** The keys that `code` names. A template names every key that it could make. */
  keysIn(code) {
    return [...code.matchAll(KEY)].flatMap(([, key]) => {
      if (!key.includes("$")) return this.areaOf.has(key) ? [key] : [];
      const pattern = new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "\\w+")}$`);
      return [...this.areaOf.keys()].filter((one) => pattern.test(one));
    });
  }

  /** The areas of `files`, and of all that they import statically. */
  areasOf(...files) {
    const reached = new Set(files);
    const found = new Set();
    for (const file of reached) {
      const { keys, imports } = this.#module(file);
      for (const key of keys) found.add(this.areaOf.get(key));
      for (const other of imports) reached.add(other);
    }
    return [...found].sort();
  }

  #module(file) {
    if (!this.#modules.has(file)) {
      const code = readFileSync(file, "utf8");
      const imports = [...code.matchAll(STATIC_IMPORT)].flatMap(([, to]) => fileOf(file, to) ?? []);
      this.#modules.set(file, { keys: this.keysIn(code), imports });
    }
    return this.#modules.get(file);
  }
}

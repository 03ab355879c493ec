// Ships each language's messages as two files: Home's areas in "start", and the others in "rest".
// Each `import()` in the page then loads the areas that its module names, beside the module.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { areas, shipped, TEXT } from "../scripts/messages/catalogue.js";
import { writeTypes } from "../scripts/messages/types.js";
import { fileOf, Usage } from "../scripts/messages/usage.js";
import { LANGUAGES } from "./src/text/languages.ts";

const SOURCE = normalizePath(join(TEXT, ".."));
const ENTRIES = ["main.ts", "web/main.ts", "web/host.ts"].map((name) => join(SOURCE, name));
const LAZY_IMPORT = /\bimport\("(\.[^"]+)"\)/g;

export function survey() {
  const usage = new Usage();
  const start: string[] = usage.areasOf(...ENTRIES);
  const later: string[] = areas().filter((area: string) => !start.includes(area));
  const files = new Map<string, string>();
  for (const language of Object.keys(LANGUAGES)) {
    const textOf = (area: string): string => shipped(language, area);
    const parts = {
      start: { start: start.map(textOf).join("") },
      rest: Object.fromEntries(later.map((area) => [area, textOf(area)])),
    };
    for (const [part, held] of Object.entries(parts)) {
      files.set(`${language}/${part}.js`, `export default ${JSON.stringify(held)};\n`);
    }
  }
  const hash = createHash("sha256").update(JSON.stringify([...files]));
  return { usage, later, files, folder: `assets/text-${hash.digest("hex").slice(0, 8)}` };
}

export function text(): Plugin {
  let known: ReturnType<typeof survey> | undefined;
  const found = () => (known ??= survey());
  let isServing = false;

  return {
    name: "adjoin-text",
    enforce: "post",
    configResolved: ({ command }) => void (isServing = command === "serve"),
    buildStart: writeTypes,
    resolveId: (id) => (id === "virtual:text" ? `\0${id}` : null),
    load(id) {
      if (id !== "\0virtual:text") return null;
      return `export const folder = "${found().folder}";`;
    },
    transform(code, id) {
      if (!id.startsWith(SOURCE) || !/\.(ts|svelte)$/.test(id) || id.endsWith(".test.ts")) return;
      const changed = code.replace(LAZY_IMPORT, (call, specifier: string) => {
        const { usage, later } = found();
        const file = fileOf(id, specifier);
        const named: string[] = file ? usage.areasOf(file) : [];
        // While the source is being edited, what a module names keeps changing.
        const needed = later.filter((area) => isServing || named.includes(area));
        return `lazily(${call}, ${JSON.stringify(needed)})`;
      });
      if (changed === code) return;
      const helper = `import { lazily } from "${SOURCE}/kit/lazy.ts";`;
      return { code: `${changed}\n${helper}`, map: null };
    },
    generateBundle() {
      const { files, folder } = found();
      for (const [name, source] of files) {
        this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source });
      }
    },
    configureServer(server) {
      server.watcher.on("all", (_, path) => {
        if (path.endsWith(".ftl")) void server.restart();
      });
      server.middlewares.use("/assets", ({ url = "" }, response, next) => {
        const source = found().files.get(url.replace(/^\/text-\w+\/|\?.*/g, ""));
        if (source === undefined) return next();
        response.setHeader("content-type", "text/javascript").end(source);
      });
    },
  };
}

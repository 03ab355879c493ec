// What `--mode=web` adds to the page's build. `scripts/web-build.js` makes the core first.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { inTarget, root } from "../scripts/system.js";
import { LANGUAGES, REMEMBERED } from "./src/text/languages.ts";
import { survey } from "./vite.text.ts";

const DESCRIPTION = "Three games about what touches what: Words, Destructo-Block and Ice Field.";
const PAPER = { light: "#f6f1e7", dark: "#14171f" };
const ICONS = ["icon.svg", "icon.png", "web-192.png", "web-maskable.png", "web-apple.png"];

const page: Plugin = {
  name: "adjoin-web-page",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({
      html: html.replace("/src/main.ts", "/src/web/main.ts"),
      tags: [
        { tag: "meta", attrs: { name: "description", content: DESCRIPTION } },
        ...Object.entries(PAPER).map(([scheme, content]) => ({
          tag: "meta",
          attrs: { name: "theme-color", media: `(prefers-color-scheme: ${scheme})`, content },
        })),
        { tag: "link", attrs: { rel: "icon", href: "icons/icon.svg" } },
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "icons/web-apple.png" } },
      ].map((tag) => ({ ...tag, injectTo: "head" })),
    }),
  },
  generateBundle() {
    for (const name of ICONS) {
      const source = readFileSync(join(root, "icons", name));
      this.emitFile({ type: "asset", fileName: `icons/${name}`, source });
    }
  },
};

/** Nothing is painted until the script has set the theme. Vite drops this from the source. */
const themeFirst: Plugin = {
  name: "adjoin-theme-first",
  transformIndexHtml: (html) => html.replace("<script ", '<script blocking="render" '),
};

const { folder, later } = survey();

/** Two scripts that run outside the bundle, and are told where the messages are. */
const textScripts: Plugin = {
  name: "adjoin-text-scripts",
  transformIndexHtml: () => [
    { tag: "script", attrs: { async: true, src: `${folder}/text-early.js` }, injectTo: "head" },
  ],
  generateBundle() {
    const languages = Object.keys(LANGUAGES);
    const text = { folder, areas: ["start", ...later], languages, remembered: REMEMBERED };
    for (const name of ["text-early.js", "text-worker.js"]) {
      const code = readFileSync(join(root, "ui/src/web", name), "utf8");
      const source = `{\nconst TEXT = ${JSON.stringify(text)};\n${code}}\n`;
      this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source });
    }
  },
};

const offline = VitePWA({
  // `src/web/offline.ts` registers it, and says when a new version takes over.
  injectRegister: false,
  manifest: {
    name: "Adjoin",
    short_name: "Adjoin",
    description: DESCRIPTION,
    categories: ["games"],
    background_color: PAPER.light,
    theme_color: PAPER.light,
    icons: [
      { src: "icons/web-192.png", sizes: "192x192", type: "image/png" },
      { src: "icons/icon.png", sizes: "512x512", type: "image/png" },
      { src: "icons/web-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["index.html", "assets/*", `${folder}/text-early.js`, "icons/icon.svg"],
    importScripts: [`${folder}/text-worker.js`],
    maximumFileSizeToCacheInBytes: 16 << 20,
    // The screens are all in the fragment. Other pages under this path aren't ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

const packs = readdirSync(inTarget("web-core/public/assets"));

export const web: UserConfig = {
  base: "./",
  publicDir: inTarget("web-core/public"),
  define: { WORDS_PACK: JSON.stringify(packs.find((name) => name.startsWith("words-"))) },
  plugins: [page, themeFirst, textScripts, offline],
  resolve: {
    alias: { "#core": inTarget("web-core"), "#host": join(root, "ui/src/web/host.ts") },
  },
  build: { outDir: inTarget("web"), emptyOutDir: true },
};

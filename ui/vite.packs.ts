// In a checkout, the page's own server has every language: it makes a pack when it is first asked.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, existsSync } from "node:fs";
import type { Connect, Plugin } from "vite";
import { folder } from "../scripts/catalogue.js";
import { root } from "../scripts/system.js";

/** One at a time, as each takes a core. */
let making: Promise<unknown> = Promise.resolve();

function make(code: string): Promise<unknown> {
  const run = () => spawn("node", ["scripts/packs.js", code], { cwd: root, stdio: "inherit" });
  return (making = making.then(() => once(run(), "exit")).catch(console.error));
}

const serve: Connect.NextHandleFunction = async (request, response, next) => {
  const [, name, code] = /^\/packs\/(([a-z]{2,3})-[\da-f]+\.pack)$/.exec(request.url ?? "") ?? [];
  if (!code) return next();
  const path = `${folder}/${name}`;
  if (!existsSync(path)) await make(code);
  if (existsSync(path)) createReadStream(path).pipe(response);
  else response.writeHead(404).end();
};

export const packs: Plugin = {
  name: "adjoin-packs",
  configureServer: ({ middlewares }) => void middlewares.use(serve),
  configurePreviewServer: ({ middlewares }) => void middlewares.use(serve),
};

// A static host for the browser build, under a path, with the policy that adjoin-server sends.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { inTarget, root } from "../../../scripts/system.js";

const PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const policy = () =>
  readFileSync(join(root, "crates/rooms/src/web.rs"), "utf8")
    .match(/const POLICY: &str = "([^"]*)"/)[1]
    .replace(/\\\n\s*/g, "");

export class Host {
  /** The names that were asked for. */
  asked = [];
  /** Gives what to serve in place of a file's bytes, which are undefined if there is no such file. */
  rewrite = (name, bytes) => bytes;
  #server = createServer(async (request, response) => {
    const name = decodeURI(request.url.slice(PATH.length)).split("?")[0] || "index.html";
    const path = join(inTarget("web"), name);
    this.asked.push(name);
    const bytes = await this.rewrite(name, existsSync(path) ? readFileSync(path) : undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    const headers = { "content-type": type, "content-security-policy": policy() };
    response.writeHead(bytes === undefined ? 404 : 200, headers).end(bytes);
  });

  /** After the first time, it comes back at the same address. */
  async start() {
    await once(this.#server.listen(this.port ?? 0, "127.0.0.1"), "listening");
    this.port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.port}${PATH}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

// The installed app's page, on the native core and a real folder.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/system.js";
import { seeds } from "../../seeds";
import { Bridge } from "./bridge";

/** Where Android serves the page from. */
const ORIGIN = "http://tauri.localhost";
const { csp } = JSON.parse(readFileSync(join(root, "src-tauri/tauri.conf.json"), "utf8")).app
  .security;

export class Installed {
  url = `${ORIGIN}/`;
  #app;
  #bridge;
  #seeded = seeds();
  #subscribed = false;

  constructor(app) {
    this.#app = app;
    this.#start();
  }

  #start(env = this.#seeded()) {
    this.#subscribed = false;
    this.#bridge = new Bridge(this.#app.folder, env, (event) => this.#app.push(event));
  }

  async install() {
    const app = this.#app;
    await app.page.route(`${ORIGIN}/**`, (route) => {
      const { pathname } = new URL(route.request().url());
      const path = join(root, "ui/dist", decodeURI(pathname === "/" ? "index.html" : pathname));
      if (!existsSync(path)) return route.fulfill({ status: 204 });
      return route.fulfill({ path, headers: { "content-security-policy": csp } });
    });
    // As JSON, like Tauri's: Playwright's own encoding would cost the page more than the game does.
    await app.page.exposeFunction("bridge", async (command, args) => {
      app.calls.push(command);
      if (command === "subscribe") {
        this.#subscribed = true;
        return JSON.stringify({ value: null });
      }
      const reply = await this.send(command, JSON.parse(args));
      await app.answer(command, reply);
      return JSON.stringify(reply);
    });
    await app.page.addInitScript(() => {
      window.__TAURI_INTERNALS__ = {
        // The page makes one channel, which takes its messages numbered.
        transformCallback(receive) {
          let index = 0;
          window.pushEvent = (json) => receive({ index: index++, message: JSON.parse(json) });
          return 0;
        },
        async invoke(command, args) {
          const reply = JSON.parse(await window.bridge(command, JSON.stringify(args)));
          if ("error" in reply) throw reply.error;
          return reply.value;
        },
      };
    });
  }

  get isListening() {
    return this.#subscribed;
  }

  send(command, args) {
    return this.#bridge.send(command, args);
  }

  async restart(meanwhile, env) {
    await this.close();
    await this.#app.page.goto("about:blank");
    await meanwhile();
    this.#start(env);
  }

  async checkpoint() {
    const { folder } = this.#app;
    const [copy, env] = [`${folder}-copy`, this.#seeded()];
    await this.close();
    cpSync(folder, copy, { recursive: true });
    const restore = () => {
      rmSync(folder, { recursive: true });
      cpSync(copy, folder, { recursive: true });
    };
    return () => this.restart(restore, env);
  }

  close() {
    return this.#bridge.kill();
  }
}

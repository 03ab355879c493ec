// The built page in Chromium, on the real core and a real database: the installed app's, or the
// browser build's. A test that needs one of the two is tagged `@installed` or `@web`.
import { test as base, expect } from "@playwright/test";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inTarget } from "../../scripts/system.js";
import { Inspection } from "./rig/inspection";
import { Installed } from "./rig/installed";
import { Web } from "./rig/web";

export { SIZES } from "./rig/inspection";
export { expect };

export class App extends Inspection {
  /** The last successful reply to each command that the page has called. */
  replies = {};
  /** The name of each command that the page has called, and each event that it has been sent. */
  calls = [];
  events = [];
  /** What the page may log as an error. A browser logs a failed request even if that is dealt with. */
  allowedErrors = /^Failed to load resource: net::/;
  #pushing = Promise.resolve();
  #held = {};

  constructor(page, folder, build = "installed") {
    super(page);
    this.folder = folder;
    this.shell = build === "web" ? new Web(this) : new Installed(this);
  }

  async install() {
    await this.shell.install();
    await super.install();
  }

  /** Loads the page afresh, at a link's `fragment` if one is given. */
  async open(fragment = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.shell.url + fragment);
  }

  /** Kills the app with no warning, and starts it again on the same data. */
  async restart(meanwhile = () => {}) {
    await this.shell.restart(meanwhile);
    await this.open();
  }

  /** Gives a function that opens the app on its data as it is now, to deal the same games each time. */
  async checkpoint() {
    const restore = await this.shell.checkpoint();
    return () => restore().then(() => this.open());
  }

  close() {
    return this.shell.close();
  }

  /** Calls a command from the test, to prepare a state or check one. */
  async call(command, args = {}) {
    const reply = await this.shell.send(command, args);
    if ("error" in reply) throw new Error(`${command}: ${JSON.stringify(reply.error)}`);
    return reply.value;
  }

  /** Resolves when the page may have a reply. */
  async answer(command, reply) {
    await this.#held[command];
    if ("value" in reply) this.replies[command] = reply.value;
  }

  /** Sends the page an event, after those before it. */
  async push(event) {
    if (!this.shell.isListening) return;
    await this.#held[event.kind];
    const send = (json) => window.pushEvent?.(json);
    // A page that is going away hears nothing, as in the app.
    this.#pushing = this.#pushing.then(() =>
      this.page.evaluate(send, JSON.stringify(event)).then(
        () => this.events.push(event),
        () => {},
      ),
    );
    await this.#pushing;
  }

  /** Holds back a command's replies, or a kind of event, until the function that this gives is called. */
  hold(command) {
    let release;
    this.#held[command] = new Promise((resolve) => (release = resolve));
    return release;
  }

  /** Puts a language's pack on the device, and gives its id. */
  async addPack(code) {
    const packs = await this.call("packs_list");
    const { id } = packs.find(({ about, current }) => current && about.language === code);
    return this.call("packs_add", {
      id,
      file: readFileSync(inTarget(`packs/${id}.pack`), "base64"),
    });
  }

  passTime(ms) {
    return this.call("test:pass_time", { ms });
  }

  shiftDate(days) {
    return this.call("test:shift_date", { ms: days * 86_400_000 });
  }
}

/** An app with empty data, not yet open, and what closes it. Any error in its page fails the test. */
async function launch(page, build) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack || String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const app = new App(page, mkdtempSync(join(tmpdir(), "adjoin-")), build);
  await app.install();
  async function finish() {
    await app.close();
    for (const folder of [app.folder, `${app.folder}-copy`]) {
      rmSync(folder, { recursive: true, force: true });
    }
    expect.soft(errors.filter((error) => !app.allowedErrors.test(error))).toEqual([]);
  }
  return { app, finish };
}

/** Gives a test `app`, and `another()` for each further device. */
export const test = base.extend({
  build: ["installed", { option: true }],
  app: async ({ page, build }, use) => {
    const { app, finish } = await launch(page, build);
    await use(app);
    await finish();
  },
  another: async ({ browser, build }, use) => {
    const others = [];
    await use(async () => {
      const other = await launch(await browser.newPage(), build);
      others.push(other);
      return other.app;
    });
    for (const { app, finish } of others) {
      await finish();
      await app.page.close();
    }
  },
});

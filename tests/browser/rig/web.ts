// The browser build, as shipped: its core in a worker, on the browser's own storage.
import { expect } from "@playwright/test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inTarget } from "../../../scripts/system.js";
import { seeds } from "../../seeds";
import { Bridge } from "./bridge";
import { Host } from "./host";
import { controlWorker, overwriteFile, relayWorkers } from "./web-scripts";

/** As in the native core's rig. */
const START = "2027-03-10T12:00[UTC]";

export class Web {
  host = new Host();
  isListening = true;
  #app;
  #clock;
  /** A native process that gives the seeds, so that both builds deal a test the same games. */
  #dealer;
  #seeded = seeds();
  #saving;

  constructor(app) {
    this.#app = app;
    this.#start();
  }

  #start() {
    this.#clock = clockAt(START);
    this.#dealer = new Bridge(this.#app.folder, this.#seeded(), () => {});
  }

  get url() {
    return this.host.url;
  }

  /** The core's worker, while it runs. */
  get worker() {
    return this.#app.page.workers().find((worker) => worker.url().includes("/worker-"));
  }

  /** The file that stands in for the player's choice, and takes what is downloaded. */
  get #chosen() {
    return join(this.#app.folder, "chosen-file");
  }

  async install() {
    const { page } = this.#app;
    const worker = readdirSync(inTarget("web/assets")).find((name) => /^worker-.*js$/.test(name));
    this.host.rewrite = async (name, bytes) => {
      if (name === "blank.html") return `<link rel="icon" href="icons/icon.svg">`;
      if (name === "seed") return (await this.#dealer.send("test:seed", {})).value;
      if (name !== `assets/${worker}`) return bytes;
      return `(${controlWorker})(${JSON.stringify(this.#clock)});${bytes}`;
    };
    await this.host.start();
    await page.exposeFunction("relay", (json) => this.#relay(JSON.parse(json)));
    await page.addInitScript(relayWorkers, `assets/${worker}`);
    page.on("filechooser", (chooser) => chooser.setFiles(this.#chosen));
  }

  /** Resolves to whether the page is to get the message, once it is to. */
  async #relay({ kind, name, failed, json }) {
    const app = this.#app;
    if (kind === "call") app.calls.push(name);
    if (kind === "event") return void app.push(JSON.parse(json));
    if (kind === "download") {
      this.#saving = app.page.waitForEvent("download").then((file) => file.saveAs(this.#chosen));
    }
    if (kind === "reply") {
      await this.#saving;
      await app.answer(name, { [failed ? "error" : "value"]: JSON.parse(json) });
    }
    return true;
  }

  async send(command, args) {
    const { page } = this.#app;
    if (command === "test:set_time") this.#clock = clockAt(args.time);
    if (command === "test:shift_date") this.#clock.shift += args.ms;
    const passed = command === "test:pass_time" ? args.ms : 0;
    const isClock = /^test:\w+_(time|date)$/.test(command);
    const [name, sent] = isClock ? ["test:clock", { ...this.#clock, passed }] : [command, args];
    const chosen = command === "data_import" && readFileSync(this.#chosen, "base64");

    if (!page.url().startsWith(this.url)) await page.goto(`${this.url}blank.html`);
    const call = [name, JSON.stringify(sent), chosen];
    const { failed, json } = JSON.parse(await page.evaluate((it) => window.callCore(...it), call));
    await this.#saving;
    return { [failed ? "error" : "value"]: JSON.parse(json) };
  }

  /** Leaving the page stops its worker with no warning. */
  async restart(meanwhile) {
    await this.#app.page.goto("about:blank");
    await this.#dealer.kill();
    await meanwhile();
    // A test stands for a new device by deleting its folder.
    if (!existsSync(this.#app.folder)) {
      const devtools = await this.#app.page.context().newCDPSession(this.#app.page);
      const { origin } = new URL(this.url);
      await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    }
    this.#start();
  }

  /** Writes over part of a file, with the core closed and its log empty. Then opens the app. */
  async overwrite(at, bytes, file = "data/adjoin.sqlite\0") {
    const app = this.#app;
    await app.setHidden(true);
    await expect.poll(() => this.worker).toBeUndefined();
    await app.page.evaluate(overwriteFile, { at, bytes: [...bytes], file });
    await app.open();
  }

  async close() {
    await this.#app.page.close();
    await this.#dealer.kill();
    this.host.stop();
  }
}

/** `time` is written as in "2027-03-10T23:00[-08:00]". */
function clockAt(time) {
  const [, local, zone] = time.replace("UTC", "+00:00").match(/^(.*)\[([+-]\d\d:\d\d)\]$/);
  const at = Date.parse(local + zone);
  return { shift: at - Date.now(), offset: (Date.parse(`${local}Z`) - at) / 60_000 };
}

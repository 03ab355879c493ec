// The real binary in its real window, driven through WebKitWebDriver.
import { test as base, expect } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { built } from "../../scripts/system.js";
import { seeds } from "../seeds";
import { Driven } from "../webdriver";

export { KEYS } from "../webdriver";
export { expect };

export class Window extends Driven {
  /** More variables for the app. */
  env = {};
  #seeded = seeds();

  constructor(folder, binary = process.env.ADJOIN_BINARY ?? built("debug/adjoin")) {
    super();
    this.folder = folder;
    this.binary = binary;
  }

  async attach() {
    const env = {
      ...this.#seeded(),
      ADJOIN_TEST_TIME: "2027-03-10T12:00[UTC]",
      ...this.env,
      TAURI_WEBVIEW_AUTOMATION: "true",
      ADJOIN_DATA_DIR: this.folder,
    };
    await this.start("WebKitWebDriver", env, {
      pageLoadStrategy: "none",
      "webkitgtk:browserOptions": { binary: this.binary },
    });
    const script = `return location.protocol === "tauri:" && document.readyState === "complete"`;
    const loaded = () =>
      this.send("POST", "/execute/sync", { script, args: [] }).catch((error) => {
        // Any other error is from a script that the page's arrival cut short.
        if (error.name === "TimeoutError") throw error;
      });
    await expect.poll(loaded, { timeout: 60_000 }).toBe(true);
  }

  /** Calls a command from the test, to prepare a state or check one. */
  call(command, args = {}) {
    return this.evaluate((...call) => window.__TAURI_INTERNALS__.invoke(...call), command, args);
  }
}

/** Gives a test `app`: the open window, on empty data. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  app: async ({}, use) => {
    const app = new Window(mkdtempSync(join(tmpdir(), "adjoin-")));
    try {
      await app.open();
      await use(app);
    } finally {
      await app.close();
      rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

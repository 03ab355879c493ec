// A program in its real window, on a display of its own, driven through WebDriver.
import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

export const KEYS = { enter: "\uE007", backspace: "\uE003", escape: "\uE00C" };

const DRIVER_PATIENCE_MS = 25_000;
const LOOK_MS = 450;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A subclass's `attach` calls `start`. */
export class Driven {
  #driver;
  #clickedAt = 0;

  /** WebKitWebDriver now and then never answers about a page that is up, so it gets three tries. */
  async open(tries = 3) {
    try {
      await this.attach();
    } catch (error) {
      if (tries === 1 || error.name !== "TimeoutError") throw error;
      console.warn(`The driver didn't attach, and is started again: ${error.message}`);
      await this.close();
      await this.open(tries - 1);
    }
  }

  /** Starts a driver, and has it start its program. */
  async start(driver, env, alwaysMatch) {
    const port = await freePort();
    const display = ["-a", "-s", "-screen 0 1400x1000x24"];
    const command = [...display, "dbus-run-session", driver, `--port=${port}`];
    this.#driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env });
    this.url = `http://127.0.0.1:${port}`;
    await expect(() => this.send("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await this.send("POST", "/session", { capabilities: { alwaysMatch } });
    this.url += `/session/${sessionId}`;
  }

  /** Kills the program, its display and its driver, with no warning. */
  async close() {
    if (!this.#driver) return;
    const exited = once(this.#driver, "exit");
    // Not SIGKILL, which would leave the display's lock file behind. Nothing handles either.
    process.kill(-this.#driver.pid, "SIGTERM");
    this.#driver = undefined;
    await exited;
  }

  async restart() {
    await this.close();
    await this.open();
  }

  /** Runs a function in the page, and gives what it returns or resolves to. */
  async evaluate(work, ...args) {
    const script = `const done = arguments[arguments.length - 1];
      Promise.resolve().then(() => (${work})(...[...arguments].slice(0, -1)))
        .then((value) => done({ value }), (error) => done({ thrown: JSON.stringify(error) + error }));`;
    const { value, thrown } = await this.send("POST", "/execute/async", { script, args });
    if (thrown) throw new Error(thrown);
    return value;
  }

  text(selector = "body") {
    return this.evaluate((css) => document.querySelector(css)?.innerText ?? "", selector);
  }

  async expectText(pattern, selector = "body") {
    await expect.poll(() => this.text(selector), { timeout: 30_000 }).toMatch(pattern);
  }

  /** Home is drawn at once, and has the streak when the core has answered. */
  async expectHome() {
    await this.middle("button", "Calendar, ");
  }

  /** The middle of an element, once it exists: the first whose name starts with `name`, if given. */
  async middle(selector, name = "") {
    let point;
    const find = (css, name) => {
      const named = (one) => {
        const copy = one.cloneNode(true);
        copy.querySelectorAll("[aria-hidden=true]").forEach((picture) => picture.remove());
        return (one.getAttribute("aria-label") ?? copy.textContent).trim();
      };
      const within = document.querySelector("dialog[open]") ?? document;
      const element = [...within.querySelectorAll(css)].find(
        (one) => !one.disabled && named(one).startsWith(name),
      );
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
    };
    await expect
      .poll(async () => (point = await this.evaluate(find, selector, name)), {
        message: `${selector} ${name}`,
        timeout: 30_000,
      })
      .not.toBeNull();
    return point;
  }

  /** Clicks buttons by the start of their names, one after another. */
  async press(...names) {
    for (const name of names) await this.drag([await this.middle("button, label", name)]);
  }

  /** Presses the mouse at the first point, moves through the rest, and lets go. One is a click. */
  async drag([first, ...rest]) {
    const to = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    // Any sooner after the last click, it might be taken for the second of a double click.
    const look = { type: "pause", duration: Math.max(0, this.#clickedAt + LOOK_MS - Date.now()) };
    const actions = [look, to(first), down, ...rest.map(to), up];
    await this.#act({ type: "pointer", id: "mouse" }, actions);
    this.#clickedAt = Date.now();
  }

  async type(keys) {
    const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await this.#act({ type: "key", id: "keyboard" }, [...keys].flatMap(stroke));
  }

  /** Saves a picture of the window, if SCREENSHOTS names a folder. */
  async picture(name) {
    if (!process.env.SCREENSHOTS) return;
    await new Promise((resolve) => setTimeout(resolve, 600));
    // Without OpenGL the driver waits for the next paint, which a still screen never makes.
    await this.evaluate(() => void document.body.animate({ opacity: [1, 0.999] }, 2000));
    const png = await this.send("GET", "/screenshot");
    writeFileSync(join(process.env.SCREENSHOTS, `${name}-window.png`), png, "base64");
  }

  #act(device, actions) {
    return this.send("POST", "/actions", { actions: [{ ...device, actions }] });
  }

  async send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const signal = AbortSignal.timeout(DRIVER_PATIENCE_MS);
    const response = await fetch(this.url + path, { ...request, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
}

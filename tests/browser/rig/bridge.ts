import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { built } from "../../../scripts/system.js";

/** A process that answers commands, as the app's Rust side does. */
export class Bridge {
  #process;
  #waiting = new Map();
  #calls = 0;

  constructor(folder, env, hear) {
    this.#process = spawn(built("debug/examples/bridge"), [folder], {
      stdio: ["pipe", "pipe", "inherit"],
      env,
    });
    // The page may still be calling when a test kills the process.
    this.#process.stdin.on("error", () => {});
    createInterface({ input: this.#process.stdout }).on("line", (line) => {
      // A kill can cut a line short.
      if (this.#process.killed) return;
      const reply = JSON.parse(line);
      if ("event" in reply) hear(reply.event);
      else this.#waiting.get(reply.id)(reply);
    });
  }

  send(command, args) {
    const id = ++this.#calls;
    this.#process.stdin.write(`${JSON.stringify({ id, command, args })}\n`);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async kill() {
    if (!this.#process.killed && this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }
}

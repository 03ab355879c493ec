// A slow network and a slow processor. DevTools' own throttles miss workers, where the core runs.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";

/** A proxy to `port`, whose connections share one line. Each takes a round trip to open. */
export class Line {
  /** When each packet arrived, and its size. */
  #arrivals = [];
  #freeAt = 0;
  #sockets = new Set();

  constructor(port, speed) {
    this.speed = speed;
    const now = () => performance.timeOrigin + performance.now();
    this.server = createServer((browser) => {
      const host = connect(port, "127.0.0.1");
      const openAt = now() + this.speed.roundTripMs;
      for (const socket of [browser, host]) {
        this.#sockets.add(socket.setNoDelay());
        socket.on("error", () => {}).on("close", () => [browser, host].map((one) => one.end()));
      }
      browser.on("data", (bytes) => {
        setTimeout(() => host.write(bytes), Math.max(0, openAt - now()) + this.speed.roundTripMs);
      });
      (async () => {
        for await (const bytes of host) {
          // A packet at a time, so that connections take turns.
          for (let at = 0; at < bytes.length; at += 1460) {
            const packet = bytes.subarray(at, at + 1460);
            // A timer that fires late costs the line nothing.
            this.#freeAt =
              Math.max(this.#freeAt, now() - 5) + (packet.length * 8000) / this.speed.bitsPerSecond;
            if (this.#freeAt > now()) await sleep(this.#freeAt - now());
            browser.write(packet);
            this.#arrivals.push([now(), packet.length]);
          }
        }
      })().catch(() => {});
    });
  }

  async open() {
    await once(this.server.listen(this.port ?? 0, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
  }

  close() {
    this.server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Headers included. */
  bytesBy(time) {
    return this.#arrivals.reduce((sum, [at, size]) => sum + (at <= time ? size : 0), 0);
  }
}

/** How long a virtual machine has been kept waiting by its host. Only Linux says. */
export function stolenTicks() {
  return process.platform === "linux" ? readFileSync("/proc/stat", "utf8").split(/\s+/)[8] : "0";
}

/** Lets the browser's renderers, workers and all, run for one part in `rate` of the time. */
export async function slowDown(context, rate) {
  if (rate === 1) return async () => {};
  const devtools = await context.browser().newBrowserCDPSession();
  const shared = new Int32Array(new SharedArrayBuffer(4 * 32));
  const list = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    shared.set([...ids, ...Array(8).fill(0)], 1);
  };
  await list();
  const lister = setInterval(() => list().catch(() => {}), 100);
  const worker = new Worker(`(${stutter})()`, { eval: true, workerData: { shared, rate } });
  await once(worker, "message");
  return async () => {
    clearInterval(lister);
    shared[0] = 1;
    await once(worker, "exit");
  };
}

/** Runs on a thread of its own, until `shared[0]` is set. */
function stutter() {
  const { parentPort, workerData } = process.getBuiltinModule("worker_threads");
  const { shared, rate } = workerData;
  parentPort.postMessage("started");
  const signal = (ids, name) => {
    for (const id of ids) {
      try {
        process.kill(id, name);
      } catch {
        // That renderer has closed.
      }
    }
  };
  while (shared[0] === 0) {
    const [ids, began] = [shared.slice(1).filter(Boolean), performance.now()];
    Atomics.wait(shared, 0, 0, 0.5);
    signal(ids, "SIGSTOP");
    Atomics.wait(shared, 0, 0, Math.min(performance.now() - began, 2) * (rate - 1));
    signal(ids, "SIGCONT");
  }
}

// What runs inside the browser, so that a test can reach the core in its worker.

/** Runs in the worker before its own script. It gives it the test's clock and seeds. */
export function controlWorker(clock) {
  const [RealDate, realNow, realTimeout] = [Date, performance.now.bind(performance), setTimeout];
  const timers = new Set();
  let ahead = 0;

  performance.now = () => realNow() + ahead;
  self.Date = class extends RealDate {
    constructor() {
      super(RealDate.now() + clock.shift);
    }
    getTimezoneOffset() {
      return -clock.offset;
    }
  };
  self.setTimeout = (run, ms) => {
    const timer = { due: performance.now() + ms, fire: () => timers.delete(timer) && run() };
    timers.add(timer);
    realTimeout(timer.fire, ms);
  };

  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    // A game's seed is the only thing that takes eight.
    if (bytes.length !== 8) return random(bytes);
    const request = new XMLHttpRequest();
    request.open("GET", "../seed", false);
    request.send();
    return new Uint8Array(BigUint64Array.of(BigInt(request.responseText)).buffer);
  };

  addEventListener("message", (event) => {
    const { id, name, args } = event.data;
    if (name !== "test:clock") return;
    event.stopImmediatePropagation();
    const { passed, ...set } = JSON.parse(args);
    Object.assign(clock, set);
    ahead += passed;
    for (const { due, fire } of [...timers].sort((a, b) => a.due - b.due)) {
      realTimeout(fire, due - performance.now());
    }
    postMessage({ kind: "reply", id, failed: false, json: "null" });
  });
}

/** Runs in the page. What a worker says reaches the page by way of the test, which may hold it. */
export function relayWorkers(script) {
  /** The page's worker, or else the test's own. */
  let current;
  let calls = 0;
  const RealWorker = Worker;

  class CoreWorker extends Worker {
    #names = new Map();
    #own = new Map();

    constructor(url, options) {
      // Destructo-Block paints on a thread of its own.
      if (!String(url).includes("assets/worker-")) return new RealWorker(url, options);
      current?.terminate();
      super(url);
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- the latest one is the core
      current = this;
      this.addEventListener("message", (event) => event.isTrusted && this.#relay(event));
    }

    async #relay(event) {
      const { data } = event;
      if (data.kind === "opened") {
        this.isOpen = !data.failure;
        if (data.failure && !this.onmessage) this.terminate();
        return;
      }
      event.stopImmediatePropagation();
      if (this.#own.has(data.id)) return this.#own.get(data.id)(data);
      const said = { ...data, file: undefined, name: this.#names.get(data.id) };
      if (await window.relay(JSON.stringify(said))) this.deliver(data);
    }

    deliver(data) {
      if (data.kind === "download" && !this.onmessage) {
        const href = URL.createObjectURL(data.file);
        Object.assign(document.createElement("a"), { href, download: data.name }).click();
      }
      this.dispatchEvent(new MessageEvent("message", { data }));
    }

    postMessage(message) {
      if (message.kind === "call") {
        this.#names.set(message.id, message.name);
        window.relay(JSON.stringify({ kind: "call", name: message.name }));
      }
      if (message.kind === "close") this.isOpen = false;
      super.postMessage(message);
    }

    call(request) {
      const id = --calls;
      super.postMessage({ kind: "call", id, ...request });
      return new Promise((resolve) => this.#own.set(id, resolve));
    }

    terminate() {
      if (current === this) current = undefined;
      super.terminate();
    }
  }
  window.Worker = new Proxy(Worker, {
    construct: (Other, [url, ...rest]) =>
      String(url).endsWith(script) ? new CoreWorker(url) : new Other(url, ...rest),
  });

  const pause = setTimeout.bind(window);
  window.pushEvent = (json) => current?.deliver({ kind: "event", json });
  window.callCore = async (name, args, chosen) => {
    const isInView = () => !document.hidden && !location.pathname.endsWith("blank.html");
    while (!current?.isOpen) {
      if (!current && !isInView()) new Worker(script).postMessage({ kind: "open", persist: true });
      await new Promise((resolve) => pause(resolve, 10));
    }
    const file = chosen && new Blob([Uint8Array.from(atob(chosen), (one) => one.charCodeAt())]);
    const job = file ? { file, whileWanted: URL.createObjectURL(file) } : {};
    return JSON.stringify(await current.call({ name, args, ...job }));
  };
}

/** Runs in the page. Each of the core's files starts with 4096 bytes that hold its name. */
export async function overwriteFile({ at, bytes, file: wanted }) {
  async function* files(folder) {
    for await (const entry of folder.values()) {
      if (entry.kind === "file") yield entry;
      else yield* files(entry);
    }
  }
  for await (const entry of files(await navigator.storage.getDirectory())) {
    const name = await (await entry.getFile()).slice(0, 100).text();
    if (!name.startsWith(wanted)) continue;
    const file = await entry.createWritable({ keepExistingData: true });
    await file.write({ type: "write", position: 4096 + at, data: Uint8Array.from(bytes) });
    return file.close();
  }
  throw new Error(`there is no ${wanted}`);
}

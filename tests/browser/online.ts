// The real leaderboard server on loopback, for the browser tests.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { built } from "../../scripts/system.js";
import { expect, test as base } from "./blocks";

export { expect };

export class Server {
  address = "127.0.0.1:0";
  /** The log's lines about requests. */
  requests = [];
  #process;

  constructor(folder, options = []) {
    this.options = options;
    this.database = join(folder, "leaderboard.sqlite");
  }

  /** After the first time, it comes back at the same address. */
  async start() {
    const args = ["--listen", this.address, "--database", this.database, ...this.options];
    this.#process = spawn(built("debug/adjoin-server"), args, {
      env: { ADJOIN_TEST_TODAY: "2027-03-10" },
    });
    const log = createInterface({ input: this.#process.stderr });
    log.on("line", (line) => line.includes('"request"') && this.requests.push(JSON.parse(line)));
    this.address = JSON.parse((await once(log, "line"))[0]).address;
  }

  async stop() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Comes back with nothing on its boards. */
  async startAfresh() {
    await this.stop();
    this.database += ".new";
    await this.start();
  }

  get submissions() {
    return this.requests.filter(({ method }) => method === "POST").length;
  }

  async rows(board) {
    return (await (await fetch(`http://${this.address}/v1/boards/${board}`)).json()).rows;
  }

  /** Submits a record as a new player. */
  async submit(name, game, record) {
    const answer = await fetch(`http://${this.address}/v1/scores`, {
      method: "POST",
      headers: { authorization: `Bearer ${randomBytes(32).toString("hex")}` },
      body: JSON.stringify({ name, game, record }),
    });
    expect(answer.status, await answer.text()).toBe(200);
  }
}

/** A game's record as the app sends it, caught by a stand-in server. It leaves no server set. */
export async function recordOf(app, id) {
  const { score } = await app.call("online_submission", { id });
  let record;
  const standIn = createServer(async (request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", "authorization, content-type");
    if (request.method === "POST") ({ record } = await json(request));
    response.end(JSON.stringify({ score, placings: [] }));
  });
  await once(standIn.listen(0, "127.0.0.1"), "listening");
  await app.call("online_set_server", { address: `127.0.0.1:${standIn.address().port}` });
  await app.call("online_submit", { id });
  await app.call("online_mark_told", { id });
  await app.call("online_set_server", { address: "" });
  standIn.close();
  return record;
}

export const test = base.extend({
  server: async ({ app }, use) => {
    const server = new Server(app.folder);
    await server.start();
    await use(server);
    await server.stop();
  },
});

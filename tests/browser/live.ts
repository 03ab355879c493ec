// Several players in one room on a real server, each in a browser context with a core of its own.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, test as base } from "./adjoin";
import { Server } from "./online";

export { expect };

/** One player's way to the server, which a test can break. */
export class Wire {
  #sockets = new Set();
  #state = "whole";
  #listener;

  constructor(server) {
    this.#listener = createServer((near) => {
      if (this.#state === "cut") return near.destroy();
      const far = connect(Number(server.address.split(":")[1]), "127.0.0.1");
      near.pipe(far);
      far.on("data", (bytes) => this.#state === "whole" && near.write(bytes));
      far.on("close", () => near.end());
      near.on("close", () => far.destroy());
      for (const socket of [near, far]) this.#sockets.add(socket.on("error", () => {}));
    });
  }

  async open() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** What the player sends still arrives, but they hear nothing. */
  deafen() {
    this.#state = "deaf";
  }

  cut() {
    this.#state = "cut";
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  mend() {
    this.#state = "whole";
  }

  close() {
    this.cut();
    this.#listener.close();
  }
}

export class Visitor {
  constructor(app, build) {
    [this.app, this.page, this.build] = [app, app.page, build];
    app.allowedErrors = /^Failed to load resource: net::|^WebSocket connection to/;
    this.standings = this.page.getByRole("list", { name: "Standings" });
    this.away = this.page.getByText("Reconnecting…");
  }

  /** Chromium can't tell where the installed rig's page comes from, so it would ask about loopback. */
  static async of(app, build) {
    await app.page.context().grantPermissions(["local-network-access"]);
    return new Visitor(app, build);
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  /** Someone's line in the standings. */
  standing(name) {
    return this.standings.getByRole("listitem").filter({ hasText: name });
  }

  expectScore(name, score) {
    return expect(this.standing(name).locator("b").last()).toHaveText(String(score));
  }

  choose(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** A browser comes back by its history, and the installed app by its list of rooms. */
  async reload() {
    if (this.build === "web") return void (await this.page.reload());
    await this.app.open();
    await this.app.tap("Play with friends", /^Room /);
  }

  endGame() {
    return this.app.tap("Room menu", "End the game", "End the game");
  }
}

export class Party {
  wires = [];

  constructor(server, host, another) {
    [this.server, this.host, this.another] = [server, host, another];
  }

  /** The host makes a room, from Home. */
  async open(name = "Ann") {
    const { app, page } = this.host;
    await app.call("online_set_server", { address: this.server.address });
    await app.open();
    await app.tap("Play with friends");
    await page.getByLabel("Your name").fill(name);
    await app.tap("Make a room");
    this.code = (await this.host.heading(/^Room \w{6}$/).textContent()).slice(-6);
    await expect(app.button("Start")).toBeVisible();
    return this.host;
  }

  /** Someone new follows the room's link, and stands at its door. `prepare` runs in their page. */
  async arrive(prepare) {
    const visitor = await Visitor.of(await this.another(), this.host.build);
    if (prepare) await visitor.page.addInitScript(prepare);
    visitor.wire = new Wire(this.server);
    this.wires.push(visitor.wire);
    await visitor.wire.open();
    await visitor.app.open(`#/r/${this.code}@${visitor.wire.url}`);
    return visitor;
  }

  async join(name, prepare) {
    const visitor = await this.arrive(prepare);
    await visitor.page.getByLabel("Your name").fill(name);
    await visitor.app.tap("Join");
    return visitor;
  }

  /** Once nobody is still getting ready. */
  async start(guest) {
    await expect(this.host.page.getByRole("list", { name: /^In the room/ })).toContainText(guest);
    await expect(this.host.page.getByText("Getting ready")).toBeHidden();
    await this.host.app.tap("Start");
  }
}

export const test = base.extend({
  party: async ({ app, another, build }, use) => {
    const server = new Server(app.folder, ["--rate-limit", "0"]);
    await server.start();
    const party = new Party(server, await Visitor.of(app, build), another);
    await use(party);
    for (const wire of party.wires) wire.close();
    await server.stop();
  },
});

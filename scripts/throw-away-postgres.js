// Runs a PostgreSQL of its own, on loopback and in a temporary folder, until standard input closes.
// It prints a JSON line when that is ready, and again after each input line, "crash" or "start".
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { findPostgres } from "./postgres.js";
import { stop } from "./system.js";

const programs = findPostgres() ?? stop("PostgreSQL isn't installed. On Debian: postgresql");
const folder = mkdtempSync(join(tmpdir(), "adjoin-postgres-"));
const password = randomBytes(16).toString("hex");
const certificate = join(folder, "server.crt");
const port = await freePort();

/** @type {(flag: string) => number} */
const nobody = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
/** PostgreSQL refuses to run as root. */
const user = process.getuid?.() === 0 ? { uid: nobody("-u"), gid: nobody("-g") } : undefined;
const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/** @returns {void} */
function create() {
  /** @type {(program: string, args: string) => unknown} */
  const run = (program, args) =>
    execFileSync(program, args.split(/\s+/), { ...options, stdio: "pipe" });
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, "password"), password);
  if (user) chownSync(join(folder, "password"), user.uid, user.gid);
  run(
    join(programs, "initdb"),
    "--pgdata=data --username=adjoin --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-sync",
  );
  run(
    "openssl",
    `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=adjoin
     -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE
     -keyout server.key -out server.crt`,
  );
}

/** @returns {Promise<void>} */
function start() {
  const settings = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
    ssl: "on",
    ssl_cert_file: certificate,
    ssl_key_file: join(folder, "server.key"),
  };
  const args = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const started = spawn(join(programs, "postgres"), ["-D", "data", ...args], {
    ...options,
    stdio: ["ignore", "ignore", "pipe"],
  });
  server = started;
  return new Promise((resolve, reject) => {
    let log = "";
    createInterface({ input: started.stderr }).on("line", (line) => {
      log = `${log.slice(-2000)}\n${line}`;
      if (line.includes("ready to accept connections")) resolve();
    });
    started.on("close", () => reject(new Error(`PostgreSQL did not start:${log}`)));
  });
}

/**
 * Stops it with no checkpoint, so that it next starts by recovering.
 * @returns {Promise<void>}
 */
async function crash() {
  if (server?.kill("SIGQUIT")) await once(server, "exit");
}

/** @returns {void} */
function report() {
  const url = `postgres://adjoin:${password}@127.0.0.1:${port}`;
  console.log(JSON.stringify({ url, certificate, pid: server?.pid }));
}

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => input.close());
try {
  create();
  await start();
  report();
  for await (const line of lines) {
    await (line === "crash" ? crash() : start());
    report();
  }
} finally {
  await crash();
  rmSync(folder, { recursive: true, force: true });
}

// Finding and running programs.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const windows = process.platform === "win32";

/** @type {(path: string) => string} */
export function inTarget(path) {
  return resolve(root, process.env.CARGO_TARGET_DIR ?? "target", path);
}

/**
 * The path of a program that Cargo has built.
 * @param {string} name such as "debug/adjoin"
 * @returns {string}
 */
export function built(name) {
  return inTarget(name + (windows ? ".exe" : ""));
}

/**
 * @param {string} program
 * @returns {string | undefined} its path, if it is on the PATH
 */
export function which(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program + (windows ? ".exe" : ""))).find(existsSync);
}

/** @returns {string | undefined} the browser for the tests, unless it is to be Playwright's own */
export function findChromium() {
  // The first has no toolbar to draw, which takes much of a short test's time.
  const names = ["chromium-headless-shell", "chromium", "google-chrome"];
  return process.env.CHROMIUM ?? names.map(which).find(Boolean);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} whether it ran and exited with 0. It prints nothing.
 */
export function succeeds(program, args) {
  return spawnSync(program, args, { cwd: root, stdio: "ignore" }).status === 0;
}

/**
 * What a program prints when run from the project's root. It exits if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function output(program, args) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) stop(`${program} did not start: ${error.message}`);
  return status === 0 ? stdout : process.exit(status ?? 1);
}

/**
 * Runs a program from the project's root, and exits if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(program, args, env = {}) {
  console.log(`\n$ ${program} ${args.join(" ")}`);
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
    // npm and npx are batch files there.
    shell: windows,
  });
  if (error) stop(`${program} did not start: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

// Runs the benchmarks of the solvers, the app and the browser build, and writes their figures into
// docs/performance. A benchmark prints table rows, and each replaces the row with its name.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { withRows } from "./bench/rows.js";
import { RUNNERS, setUpKernelTargets, WASI } from "./kernel-targets.js";
import { root, stop } from "./system.js";

const USAGE = `npm run bench -- [words] [blocks] [package] [app] [web]
  --words DATA_FOLDER --baseline BASELINE.c    for words
  --positions FILE                             the standard 20 positions, for blocks`;

const path = { type: /** @type {const} */ ("string") };
const { values: given, positionals } = parseArgs({
  options: { words: path, baseline: path, positions: path },
  allowPositionals: true,
});

/** @type {(option: keyof typeof given) => string} */
const file = (option) =>
  resolve(process.env.INIT_CWD ?? ".", given[option] ?? stop(`--${option} is missing.\n${USAGE}`));
/** @type {(crate: string, name: string, ...rest: string[]) => string[]} */
const cargo = (crate, name, ...rest) => [
  ...["cargo", "bench", "--locked", `--package=adjoin-${crate}`, `--bench=${name}`],
  ...rest,
];

/** @type {Record<string, () => string[][]>} */
const SUITES = {
  words: () => [
    cargo("letters", "scoring", "--", file("words"), file("baseline"), "--wasm", "--neon"),
  ],
  blocks: () => [
    cargo("blocks", "kernels"),
    cargo("blocks", "kernels", `--target=${WASI}`, "--profile=wasm", ...RUNNERS),
    cargo("blocks", "solver"),
    cargo("blocks", "positions"),
    cargo("blocks", "positions", "--", file("positions")),
  ],
  package: () => [["node", "scripts/package.js"]],
  app: () => [["node", "scripts/bench-app.js", "--grep-invert=web:"]],
  web: () => [["node", "scripts/bench-app.js", "--grep=web:"]],
};

const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
// So that a missing file is noticed now, and not in an hour.
const commands = names.flatMap((name) => (SUITES[name] ?? stop(USAGE))());
if (names.includes("words") || names.includes("blocks")) setUpKernelTargets();

for (const [program = "", ...args] of commands) {
  console.log(`\n$ ${[program, ...args].join(" ")}`);
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const lines = [];
  for await (const line of createInterface(child.stdout)) {
    console.log(line);
    lines.push(line);
  }
  if ((await closed)[0] !== 0) stop("That benchmark failed, so its figures were not written.");
  write(lines);
}

/** @type {(lines: string[]) => void} */
function write(lines) {
  const folder = join(root, "docs/performance");
  const paths = readdirSync(folder).map((name) => join(folder, name));
  const pages = withRows(
    paths.map((page) => readFileSync(page, "utf8")),
    lines,
  );
  paths.forEach((page, index) => writeFileSync(page, pages[index] ?? ""));
}

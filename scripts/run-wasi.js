// Runs a wasm32-wasip1 test or benchmark. It sees the current folder, and those of its arguments.
import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { WASI } from "node:wasi";

const [MONOTONIC, THREAD_CPU] = [1, 3];

const args = process.argv.slice(2);
const folders = args.filter((arg) => isAbsolute(arg) && existsSync(arg)).map(dirname);
const wasi = new WASI({
  version: "preview1",
  args,
  preopens: Object.fromEntries([".", ...folders].map((folder) => [folder, folder])),
  returnOnExit: true,
});
const calls = wasi.wasiImport;
/**
 * An `Instant` is then CPU time, as in the native benchmarks.
 * @type {(clock: number, ...rest: unknown[]) => number}
 */
const time = (clock, ...rest) =>
  calls.clock_time_get(clock === MONOTONIC ? THREAD_CPU : clock, ...rest);
const { instance } = await WebAssembly.instantiate(readFileSync(args[0] ?? ""), {
  wasi_snapshot_preview1: { ...calls, clock_time_get: time },
});
process.exitCode = wasi.start(instance);

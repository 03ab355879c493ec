// Runs Rust programs with NEON, under QEMU, and in WebAssembly, under Node.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { program, setUp } from "./setup.js";
import { output, root, run, stop } from "./system.js";

export const ARM = "aarch64-unknown-linux-gnu";
export const WASI = "wasm32-wasip1";
/** Where Debian keeps arm64's C library. */
const ARM_ROOT = "/usr/aarch64-linux-gnu";

const node = [process.execPath, "--no-warnings", join(root, "scripts/run-wasi.js")];

/** Options for Cargo. */
export const RUNNERS = [
  `--config=target.${ARM}.linker="aarch64-linux-gnu-gcc"`,
  `--config=target.${ARM}.runner=${JSON.stringify(["qemu-aarch64", "-L", ARM_ROOT])}`,
  `--config=target.${WASI}.runner=${JSON.stringify(node)}`,
];

/** @returns {void} */
export function setUpKernelTargets() {
  if (process.platform !== "linux") stop("The kernels of other processors are run on Linux.");
  setUp([
    program("cc", "build-essential"),
    program("qemu-aarch64", "qemu-user"),
    program("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),
    {
      name: "the C library for arm64",
      debian: ["libc6-dev-arm64-cross"],
      met: () => existsSync(join(ARM_ROOT, "lib/libc.so")),
    },
  ]);
  for (const target of [ARM, WASI]) {
    const library = output("rustc", ["--print=target-libdir", `--target=${target}`]).trim();
    if (!existsSync(library)) run("rustup", ["target", "add", target]);
  }
}

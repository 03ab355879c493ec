// Runs the solvers' kernel tests with NEON, under QEMU, and in WebAssembly, under Node.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { program, setUp } from "./setup.js";
import { output, root, run, stop } from "./system.js";

const ARM = "aarch64-unknown-linux-gnu";
const WASI = "wasm32-wasip1";
const CRATES = ["adjoin-letters", "adjoin-blocks"];
/** Where Debian keeps arm64's C library. */
const ARM_ROOT = "/usr/aarch64-linux-gnu";

if (process.platform !== "linux") stop("This check runs on Linux.");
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

const node = [process.execPath, "--no-warnings", join(root, "scripts/run-wasi.js")];
const options = [
  ...["--locked", "--lib", ...CRATES.map((crate) => `--package=${crate}`)],
  `--config=target.${ARM}.linker="aarch64-linux-gnu-gcc"`,
  `--config=target.${ARM}.runner=${JSON.stringify(["qemu-aarch64", "-L", ARM_ROOT])}`,
  `--config=target.${WASI}.runner=${JSON.stringify(node)}`,
];
for (const target of [ARM, WASI]) {
  const test = ["test", ...options, `--target=${target}`, "--", "kernel"];
  // A filter that matches nothing would pass.
  const counts = output("cargo", [...test, "--list"]).match(/^\d+(?= tests?,)/gm) ?? [];
  if (counts.filter((count) => count !== "0").length < CRATES.length) {
    stop(`On ${target}, each of ${CRATES.join(" and ")} needs a test with "kernel" in its name.`);
  }
  // A panic ends a WebAssembly program before captured output is shown.
  run("cargo", [...test, "--nocapture"]);
}

// Runs the solvers' kernel tests with NEON, under QEMU, and in WebAssembly, under Node.
import { ARM, RUNNERS, setUpKernelTargets, WASI } from "./kernel-targets.js";
import { output, run, stop } from "./system.js";

const CRATES = ["adjoin-letters", "adjoin-blocks"];

setUpKernelTargets();
const options = ["--locked", "--lib", ...CRATES.map((crate) => `--package=${crate}`), ...RUNNERS];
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

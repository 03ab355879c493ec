import { readFileSync } from "node:fs";
import { join } from "node:path";
import { APP, setUp } from "./setup.js";
import { root, run, stop } from "./system.js";
import { fromManifest } from "./version.js";

setUp(APP);
const rust = `[Rust](https://rustup.rs) ${fromManifest("rust-version")}`;
if (!readFileSync(join(root, "README.md"), "utf8").includes(rust)) {
  stop(`README.md must name the Rust that Cargo.toml does: ${rust}`);
}
run("node", ["scripts/check-names.js"]);
run("cargo", ["fmt", "--all", "--check"]);
run("npx", ["prettier", "--check", "."]);
run("npx", ["eslint", "--max-warnings=0", "."]);
run("node", ["scripts/messages.js"]);
run("npx", ["svelte-check", "--workspace", "ui", "--fail-on-warnings"]);
// `.ci/run` has Clippy lint as it builds.
if (!process.argv.includes("--no-clippy")) {
  run("cargo", ["clippy", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"]);
}

// Lints the project's few shell and Python scripts.
import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { fromCondaForge } from "./conda.js";
import { root, run, stop, which } from "./system.js";

const LINTERS = ["ruff", "shellcheck"];

if (!LINTERS.every(which)) {
  const programs = fromCondaForge("script-linters", LINTERS);
  if (!programs) stop("This check needs ruff and shellcheck on the PATH, or micromamba.");
  process.env.PATH = programs + delimiter + process.env.PATH;
}
const shell = execFileSync("git", ["ls-files", "*.sh", ".ci/run"], { cwd: root, encoding: "utf8" });
run("shellcheck", shell.trim().split("\n"));
run("ruff", ["check", "--no-cache", "scripts"]);
run("ruff", ["format", "--no-cache", "--check", "scripts"]);

// Lints the GitHub workflows with actionlint, which lints their shell with ShellCheck.
import { delimiter } from "node:path";
import { fromCondaForge } from "./conda.js";
import { run, which } from "./system.js";

if (!which("actionlint")) {
  const programs = fromCondaForge("actionlint", ["actionlint", "shellcheck"]);
  if (programs) process.env.PATH = programs + delimiter + process.env.PATH;
}
if (which("actionlint")) run("actionlint", []);
else console.log("The workflows were NOT checked: that needs actionlint or micromamba.");

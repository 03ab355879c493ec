import { APP, setUp } from "./setup.js";
import { run } from "./system.js";

setUp(APP);
run("node", ["scripts/check-names.js"]);
run("cargo", ["fmt", "--all", "--check"]);
run("npx", ["prettier", "--check", "."]);
run("npx", ["eslint", "--max-warnings=0", "."]);
run("npx", ["svelte-check", "--workspace", "ui", "--fail-on-warnings"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"]);

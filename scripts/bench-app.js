// Measures the release build beside an empty Tauri window, and prints docs/performance/app.md's table.
import { APP, setUp, setUpChromium, TESTS } from "./setup.js";
import { run, stop } from "./system.js";

if (process.platform !== "linux") stop("This benchmark drives WebKitGTK, which only Linux has.");
setUp([...APP, ...TESTS]);
setUpChromium();

run("cargo", ["build", "--release", "--locked", "--package=adjoin", "--package=empty-window"]);
// Chromium reaches the commands through the tests' bridge.
run("cargo", ["build", "--locked", "--workspace", "--example=bridge", "--bin=adjoin-server"]);
run("node", ["scripts/web-build.js", "--packs=none"]);
run("npx", ["playwright", "test", "--config=benches/app", ...process.argv.slice(2)]);

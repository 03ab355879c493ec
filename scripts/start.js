import { APP, setUp } from "./setup.js";
import { run } from "./system.js";

setUp(APP);
run("npx", ["tauri", "dev", ...process.argv.slice(2)]);

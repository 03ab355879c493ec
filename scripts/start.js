import { hostedWeb } from "./hosted-web.js";
import { APP, setUp } from "./setup.js";
import { run } from "./system.js";

setUp(APP);
const web = hostedWeb();
if (!web) console.warn('\nWith no browser build, the app starts without "Host on this network".');
run("npx", ["tauri", "dev", ...process.argv.slice(2)], web ? { ADJOIN_WEB: web } : {});

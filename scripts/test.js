// Every layer of tests. None needs a display.
import { setTimeout as sleep } from "node:timers/promises";
import { findPostgres, POSTGRES } from "./postgres.js";
import { APP, setUp, setUpChromium, TESTS } from "./setup.js";
import { run } from "./system.js";

setUp([...APP, ...TESTS, ...POSTGRES]);
setUpChromium();

// This also builds what the later layers drive: the page, the app and the bridge.
run("cargo", ["test", "--workspace", "--locked", "--no-run"]);
await keepToOneDay(5);
run("cargo", ["test", "--workspace", "--locked"]);
// The leaderboard again, on a throw-away PostgreSQL. `--workspace` keeps what was just built.
const onPostgres = ["test", "--workspace", "--locked", "--test", "server", "--", "--ignored"];
if (process.platform === "linux" || findPostgres()) run("cargo", onPostgres);
else console.log("\nThe leaderboard's PostgreSQL tests were skipped: it isn't installed.");
run("npx", ["vitest", "run", "--root", "ui"]);
await keepToOneDay(12);
run("npx", ["playwright", "test", "--project=browser"]);
if (process.platform === "linux") run("npx", ["playwright", "test", "--project=desktop"]);
else console.log("\nThe desktop tests were skipped: they drive WebKitGTK, which only Linux has.");

/**
 * Today's board and the leaderboard's week follow the real date, so their tests mustn't span midnight.
 * @param {number} minutes how long the next tests may take
 * @returns {Promise<void>}
 */
async function keepToOneDay(minutes) {
  const left = new Date().setUTCHours(24, 0, 1) - Date.now();
  if (left > minutes * 60_000) return;
  console.log(`\nWaiting ${Math.ceil(left / 1000)} s for midnight UTC to pass.`);
  await sleep(left);
}

// Every layer of tests. None needs a display.
import { APP, setUp, setUpChromium, TESTS } from "./setup.js";
import { run } from "./system.js";

setUp([...APP, ...TESTS]);
setUpChromium();

// This also builds what the later layers drive: the page, the app and the bridge.
run("cargo", ["test", "--workspace", "--locked"]);
run("npx", ["vitest", "run", "--root", "ui"]);
run("npx", ["playwright", "test", "--project=browser"]);
if (process.platform === "linux") run("npx", ["playwright", "test", "--project=desktop"]);
else console.log("\nThe desktop tests were skipped: they drive WebKitGTK, which only Linux has.");

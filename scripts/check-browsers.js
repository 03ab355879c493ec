// Plays the browser build in Firefox and WebKit. `npm test` builds what this drives.
import { needPrograms } from "./conda.js";
import { setUp, TESTS } from "./setup.js";
import { run, stop, which } from "./system.js";

if (process.platform !== "linux") stop("This check drives WebKitGTK, which only Linux has.");
const met = () => ["firefox-esr", "firefox"].some(which);
setUp([...TESTS, { name: "Firefox", debian: ["firefox-esr", "firefox"], met }]);
needPrograms("geckodriver");
run("npx", ["playwright", "test", "--project=engines"]);

// Plays the browser build in Firefox and WebKit. `npm test` builds what this drives.
import { needPrograms } from "./conda.js";
import { FIREFOX, setUp, TESTS } from "./setup.js";
import { run, stop } from "./system.js";

if (process.platform !== "linux") stop("This check drives WebKitGTK, which only Linux has.");
setUp([...TESTS, FIREFOX]);
needPrograms("geckodriver");
run("npx", ["playwright", "test", "--project=engines"]);

// Installs all that the checks and builds need, so that they can then run side by side.
import { POSTGRES } from "./postgres.js";
import { APP, FIREFOX, program, setUp, setUpChromium, TESTS, WEB } from "./setup.js";
import { addTargets, BROWSER, OTHER_SYSTEMS } from "./targets.js";

setUp([...APP, ...TESTS, ...POSTGRES, ...WEB, FIREFOX, program("llvm-rc", "llvm")]);
setUpChromium();
addTargets([...OTHER_SYSTEMS, BROWSER]);

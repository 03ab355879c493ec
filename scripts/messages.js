// Types the English messages for the page's code, and lists what is wrong in the languages named:
//   node scripts/messages.js fr es
import { problems, strayKeys } from "./messages/problems.js";
import { writeTypes } from "./messages/types.js";

writeTypes();
const found = process.argv
  .slice(2)
  .flatMap((language) => [...problems(language), ...(language === "en" ? strayKeys() : [])]);
for (const problem of found) console.log(problem);
process.exitCode = found.length > 0 ? 1 : 0;

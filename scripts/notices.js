// Writes the notices of the libraries, font and icons that the app ships, into licenses/.
// With --check it writes nothing, and fails if they are out of date.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shippedCrates, shippedPackages } from "./notices/shipped.js";
import { notices } from "./notices/texts.js";
import { setUp } from "./setup.js";
import { root, stop } from "./system.js";

setUp([]);
const packages = await shippedPackages();
const font = packages.filter(({ name }) => name.startsWith("@fontsource"));
const icons = packages.filter(({ name }) => name.startsWith("@lucide"));
const scripts = packages.filter((one) => ![...font, ...icons].includes(one));

const files = {
  Fonts: notices("Adjoin's text is set in Outfit, with Greek and Cyrillic from Manrope.", font),
  "Lucide icons": notices("The icons on Adjoin's buttons are Lucide's.", icons),
  "JavaScript libraries": notices("Adjoin's screens include these npm packages.", scripts),
  "Rust libraries": notices(
    "Adjoin includes these Rust crates, unchanged, though no one system needs them all. " +
      "The source of each is published under its name in Rust's package registry. " +
      "It also includes SQLite, which is in the public domain, and Rust's standard library, " +
      "copyright The Rust Project Contributors, under the MIT licence.",
    shippedCrates(),
  ),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(root, "licenses", `${name}.txt`);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) stop(`${path} is out of date. Run: npm run notices`);
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}

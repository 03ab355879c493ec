// Makes the language packs that are missing. See docs/languages.md.
import { folder, ids, isMade } from "./catalogue.js";
import { isDebian12, PACKS, program, setUp } from "./setup.js";
import { built, inTarget, run } from "./system.js";

const args = process.argv.slice(2);
const named = args.filter((word) => ids.has(word));

// An option is no language's code, so it always reaches the program.
if (!(args.length > 0 ? args : [...ids.keys()]).every(isMade)) {
  const needsVoikko = isDebian12() && (named.length === 0 || named.includes("fi"));
  setUp(needsVoikko ? [...PACKS, program("voikkospell", "libvoikko-dev")] : PACKS);
  // With the whole workspace's features, it shares the other builds' libraries.
  run("cargo", ["build", "--workspace", "--locked", "--bin", "adjoin-pack-maker"]);
  run(built("debug/adjoin-pack-maker"), args, {
    ADJOIN_PACKS: folder,
    ADJOIN_PACK_SOURCES: process.env.ADJOIN_PACK_SOURCES ?? inTarget("pack-sources"),
  });
}

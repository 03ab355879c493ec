// Installs the .deb that `npm run package` made, plays a game in it as an ordinary user, and
// removes it. It needs root or sudo, and touches nobody's saved games.
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program, setUp, TESTS } from "./setup.js";
import { built, run, stop, succeeds } from "./system.js";

const BINARY = "/usr/bin/adjoin";
const ENTRY = "/usr/share/applications/Adjoin.desktop";
const METAINFO = "/usr/share/metainfo/games.adjoin.play.metainfo.xml";
const SHIPPED = [
  ...[BINARY, ENTRY, METAINFO, "/usr/share/icons/hicolor/128x128/apps/adjoin.png"],
  "/usr/lib/Adjoin/web/index.html",
  ...["copyright", "LICENSE-MIT", "LICENSE-APACHE", "licenses/Rust libraries.txt"].map(
    (name) => `/usr/share/doc/adjoin/${name}`,
  ),
];
const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

const folder = built("release/bundle/deb");
const name = fs.existsSync(folder) && fs.readdirSync(folder).find((file) => file.endsWith(".deb"));
if (!name) stop("There is no .deb yet. Run: npm run package");
if (fs.existsSync(BINARY)) stop("Adjoin is installed already, and this check would remove it.");
setUp([
  ...TESTS,
  program("desktop-file-validate", "desktop-file-utils"),
  program("appstreamcli", "appstream"),
]);

const home = fs.mkdtempSync(join(tmpdir(), "adjoin-home-"));
apt("install", join(folder, name));
process.on("exit", () => {
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  if (fs.existsSync(BINARY)) apt("purge", "adjoin");
});

const listed = execFileSync("dpkg", ["--listfiles", "adjoin"], { encoding: "utf8" }).split("\n");
for (const file of SHIPPED) if (!listed.includes(file)) stop(`The package lacks ${file}.`);
run("desktop-file-validate", [ENTRY]);
checkAppStream();

run("npx", ["playwright", "test", "--project=desktop", "desktop/words.spec.ts"], {
  ADJOIN_BINARY: launcher(),
});
const data = join(home, ".local/share/games.adjoin.play");
const saved = fs.statSync(join(data, "adjoin.sqlite"), { throwIfNoEntry: false });
if (!saved || saved.uid === 0) stop(`The game was not saved in ${data} by an ordinary user.`);

apt("purge", "adjoin");
const left = SHIPPED.filter((file) => fs.existsSync(file));
if (left.length > 0 || succeeds("dpkg", ["--status", "adjoin"])) stop(`Left behind: ${left}`);
if (!fs.existsSync(join(data, "adjoin.sqlite")))
  stop("Removing the package removed the saved games.");
console.log("\nThe package installs, plays, and is removed cleanly.");

/** @type {(...args: string[]) => void} */
function apt(...args) {
  run(isRoot ? "env" : "sudo", ["DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", ...args]);
}

/** @returns {void} */
function checkAppStream() {
  const options = ["validate", "--no-net", "--no-color", METAINFO];
  const { stdout, status } = spawnSync("appstreamcli", options, { encoding: "utf8" });
  // Adjoin has no home page to name.
  const faults = stdout.match(/^[EW]: (?!.*url-homepage-missing).*/gm);
  if (faults || (status !== 0 && !stdout.includes("url-homepage-missing"))) stop(stdout);
}

/** @returns {string} a script that starts the app from an empty home folder, never as root */
function launcher() {
  const dropRoot = `setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups`;
  const script = `#!/bin/sh
cd "$(dirname "$0")" || exit
install -m 644 "$XAUTHORITY" .Xauthority
export HOME="$PWD" XAUTHORITY="$PWD/.Xauthority"
unset ADJOIN_DATA_DIR XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME XDG_RUNTIME_DIR
exec ${isRoot ? dropRoot : ""} dbus-run-session ${BINARY}
`;
  if (isRoot) fs.chownSync(home, NOBODY, NOBODY);
  fs.writeFileSync(join(home, "launch"), script, { mode: 0o755 });
  return join(home, "launch");
}

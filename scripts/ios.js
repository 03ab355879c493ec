// Makes the Xcode project if there is none, and builds it. Arguments go to `tauri ios build`.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { bundledPacks } from "./pack-files.js";
import { setUp } from "./setup.js";
import { root, run, stop, succeeds } from "./system.js";
import { versioned } from "./version.js";

if (!succeeds("xcodebuild", ["-version"])) {
  stop("Building for iOS needs a Mac with Xcode. See docs/install.md.");
}
setUp([]);
run("rustup", ["target", "add", "aarch64-apple-ios", "aarch64-apple-ios-sim", "x86_64-apple-ios"]);

const project = join(root, "src-tauri/gen/apple");
if (!existsSync(project)) run("npx", ["tauri", "ios", "init", "--ci"]);
const icons = join(project, "Assets.xcassets/AppIcon.appiconset");
cpSync(join(root, "icons/ios"), icons, { recursive: true });
run("npx", ["tauri", "ios", "build", ...versioned(), ...bundledPacks(), ...process.argv.slice(2)], {
  TAURI_ADJOIN_DEFAULT_SERVER: process.env.ADJOIN_DEFAULT_SERVER ?? "",
});

// Lints the app for the other systems and its core for a browser, with none of their SDKs.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program, setUp } from "./setup.js";
import { built, output, run, stop, which } from "./system.js";
import { addTargets, ANDROID, BROWSER, OTHER_SYSTEMS } from "./targets.js";

const SYSTEMS = process.env.ADJOIN_BRIEF ? [ANDROID] : OTHER_SYSTEMS;
if (process.env.ADJOIN_BRIEF) console.log("SKIPPED, to be brief: iOS, macOS and Windows.");
const TARGETS = [...SYSTEMS, BROWSER];

if (process.platform === "win32") stop("This check runs on Linux and macOS.");
setUp([program("cc", "build-essential"), program("llvm-rc", "llvm")]);
if (!which("llvm-rc")) stop("This check needs LLVM's llvm-rc on the PATH, for Windows resources.");

const tree = output("cargo", [
  ...["tree", "--package=adjoin-app", "--locked", "--all-features", "--target=all"],
  ...["--edges=normal,build,dev", "--prefix=none"],
]);
const shell = new Set(tree.match(/^\S*(tauri|web-?kit)\S*/gm));
if (shell.size > 0) {
  stop(`adjoin-app and its tests must build with no window, but need ${[...shell].join(", ")}.`);
}

const folder = built("cross");
const options = ["--locked", "--no-default-features", "--no-deps", ...addTargets(TARGETS)];
clippy(["adjoin"], SYSTEMS);
clippy(["adjoin-web", "adjoin-app", "adjoin-store"], [BROWSER]);

/** @type {(crates: string[], targets: string[]) => void} */
function clippy(crates, targets) {
  const what = [
    ...crates.map((crate) => `--package=${crate}`),
    ...targets.map((target) => `--target=${target}`),
  ];
  // In a folder of its own, so that it never waits for a build, nor makes one wait.
  what.push(`--target-dir=${folder}`);
  run("cargo", ["clippy", ...what, ...options, "--", "-D", "warnings"], withoutSdks());
}

/**
 * A check never links, so the dependencies' C, Objective-C and Swift need not be compiled.
 * @returns {Record<string, string>}
 */
function withoutSdks() {
  const archiver = join(folder, "empty-archive");
  const script = `#!/bin/sh
for word; do case $word in *.a | *.lib) : >>"\${word#-out:}" && exit ;; esac; done
`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(archiver, script, { mode: 0o755 });
  const tools = TARGETS.map((target) => target.replaceAll("-", "_")).flatMap((target) => [
    [`CC_${target}`, "true"],
    [`AR_${target}`, archiver],
  ]);
  return {
    ...Object.fromEntries(tools),
    LIBSQLITE3_SYS_USE_PKG_CONFIG: "1",
    DOCS_RS: "1",
    ...(process.platform === "darwin" ? {} : { SDKROOT: folder }),
  };
}

// Type-checks and lints the app for the other systems, with none of their SDKs.
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fromCondaForge } from "./conda.js";
import { program, setUp } from "./setup.js";
import { built, run, stop, succeeds, which } from "./system.js";

const TARGETS = [
  "aarch64-linux-android",
  "aarch64-apple-ios",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];
/** The oldest Rust that Adjoin's own code supports. */
const OLDEST_RUST = "1.93.1";

if (process.platform === "win32") stop("This check runs on Linux and macOS.");
setUp([program("cc", "build-essential"), program("llvm-rc", "llvm")]);
if (!which("llvm-rc")) stop("This check needs LLVM's llvm-rc on the PATH, for Windows resources.");

const folder = built("cross");
run(
  "cargo",
  [
    ...["clippy", "--package=adjoin", "--locked", "--no-default-features", "--no-deps"],
    ...TARGETS.map((target) => `--target=${target}`),
    // A plugin declares a newer Rust than it needs.
    ...["--ignore-rust-version", "--", "-D", "warnings"],
  ],
  { ...toolchain(), ...withoutSdks() },
);

/** @returns {Record<string, string>} the environment of a Rust that has every target */
function toolchain() {
  if (succeeds("rustup", ["target", "add", ...TARGETS])) return {};
  console.log("rustup can't add the targets, so conda-forge's Rust will do the check.");
  const packages = ["rust", ...TARGETS.map((target) => `rust-std-${target}`)];
  const programs = fromCondaForge(
    `rust-${OLDEST_RUST}`,
    packages.map((name) => `${name}=${OLDEST_RUST}`),
  );
  if (!programs) stop(`This needs to succeed first: rustup target add ${TARGETS.join(" ")}`);
  return { PATH: programs + delimiter + process.env.PATH };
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

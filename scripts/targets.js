// The systems that Rust builds for besides this one.
import { useCondaForge } from "./conda.js";
import { succeeds } from "./system.js";

export const ANDROID = "aarch64-linux-android";

/** One Rust target for each system that the app runs on, besides Linux. */
export const OTHER_SYSTEMS = [
  ANDROID,
  "aarch64-apple-ios",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

export const BROWSER = "wasm32-unknown-unknown";

/** The newest Rust that conda-forge has for every target. It is older than Cargo.toml asks for. */
const CONDA_RUST = "1.93.1";

/**
 * Gets the standard libraries of `targets`, with another Rust if need be.
 * @param {string[]} targets
 * @returns {string[]} options that Cargo then needs
 */
export function addTargets(targets) {
  if (succeeds("rustup", ["target", "add", ...targets])) return [];
  console.log(`rustup can't add ${targets.join(", ")}. Trying conda-forge's Rust ${CONDA_RUST}.`);
  useCondaForge(
    ["rust", ...targets.map((target) => `rust-std-${target}`)].map((one) => `${one}=${CONDA_RUST}`),
    `This needs to succeed first: rustup target add ${targets.join(" ")}`,
  );
  return ["--ignore-rust-version"];
}

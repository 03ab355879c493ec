// Gets a machine that has only Rust and Node ready. It runs before `npm ci`, so it imports no package.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { findChromium, root, run, stop, succeeds, which } from "./system.js";

/**
 * @typedef {object} Need
 * @property {string} name what it is, on any system
 * @property {string[]} debian the packages that provide it; the first that exists is installed
 * @property {() => boolean} met
 */

/** @type {(name: string, ...debian: string[]) => Need} */
export const program = (name, ...debian) => ({ name, debian, met: () => !!which(name) });

/** @type {(name: string, ...debian: string[]) => Need} */
const library = (name, ...debian) => ({
  name: `the development files of ${name}`,
  debian,
  met: () => succeeds("pkg-config", ["--exists", name]),
});

/** @type {(set: string, plugin: string) => Need} */
const gstreamer = (set, plugin) => ({
  name: `GStreamer's ${set} plugins, for sound`,
  debian: [`gstreamer1.0-plugins-${set}`],
  met() {
    const folder = spawnSync("pkg-config", ["--variable=libdir", "glib-2.0"], { encoding: "utf8" });
    return existsSync(join(folder.stdout?.trim() ?? "", "gstreamer-1.0", `libgst${plugin}.so`));
  },
});

/** What building and running the app needs on Linux. */
export const APP = [
  program("cc", "build-essential"),
  program("pkg-config", "pkg-config"),
  library("webkit2gtk-4.1", "libwebkit2gtk-4.1-dev"),
  library("librsvg-2.0", "librsvg2-dev"),
  gstreamer("base", "audioconvert"),
  gstreamer("good", "autodetect"),
];

/** What the tests need on Linux besides. */
export const TESTS = [
  program("WebKitWebDriver", "webkit2gtk-driver", "webkitgtk-webdriver"),
  program("xvfb-run", "xvfb"),
  program("xauth", "xauth"),
  program("dbus-run-session", "dbus"),
  program("dbus-launch", "dbus-x11"),
];

/** What compiling SQLite for browsers needs. */
export const WEB = [
  program("cc", "build-essential"),
  program("clang", "clang"),
  program("llvm-ar", "llvm"),
];

/** What making language packs needs. */
export const PACKS = [
  {
    name: "Python's pip",
    debian: ["python3-pip"],
    met: () => succeeds("python3", ["-m", "pip", "--version"]),
  },
];

/** @type {() => boolean} */
export const isDebian12 = () => distribution("VERSION_CODENAME") === "bookworm";

/** @type {Need} */
export const FIREFOX = {
  name: "Firefox",
  debian: ["firefox-esr", "firefox"],
  met: () => ["firefox-esr", "firefox"].some(which),
};

/**
 * Installs the npm packages, and on Linux whichever of `needs` is missing.
 * @param {Need[]} needs
 * @returns {void}
 */
export function setUp(needs) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) stop("Adjoin needs Node.js 20.19 or later.");
  if (!which("cargo"))
    stop("Adjoin needs Rust, and cargo isn't on the PATH. See https://rustup.rs");
  if (process.platform === "darwin" && !succeeds("xcode-select", ["-p"])) {
    stop("Adjoin needs Xcode's command line tools. Run: xcode-select --install");
  }
  if (process.platform === "linux") install(needs.filter((need) => !need.met()));

  /** @type {(file: string) => number} */
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    console.log("Installing the npm packages.");
    run("npm", ["ci", "--include=dev"]);
  }
}

/**
 * Call after `setUp`.
 * @returns {void}
 */
export function setUpChromium() {
  if (findChromium()) return;
  // Ubuntu's Chromium is a snap, which can't read the tests' folders.
  if (distribution("ID") === "debian")
    return install([program("Chromium", "chromium-headless-shell", "chromium")]);
  console.log("The browser tests need Chromium. Installing Playwright's, unless it is there.");
  run("npx", ["playwright", "install", "chromium", ...(usesApt() ? ["--with-deps"] : [])]);
}

/** @type {(key: string) => string} */
function distribution(key) {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return release.match(new RegExp(`^${key}="?([^"\n]*)`, "m"))?.[1] ?? "";
}

/** @type {() => boolean} */
function usesApt() {
  return /debian|ubuntu/.test(`${distribution("ID")} ${distribution("ID_LIKE")}`);
}

/** @type {(missing: Need[]) => void} */
function install(missing) {
  if (missing.length === 0) return;
  const list = missing.map((need) => `  ${need.name} (on Debian: ${need.debian[0]})`).join("\n");
  const isRoot = process.getuid?.() === 0;
  if (!usesApt() || (!isRoot && !which("sudo"))) stop(`Install these, then try again:\n${list}`);

  console.log(`These are missing, and will now be installed with apt-get:\n${list}`);
  /** @type {(...args: string[]) => void} */
  const apt = (...args) =>
    run(isRoot ? "env" : "sudo", ["DEBIAN_FRONTEND=noninteractive", "apt-get", ...args]);
  apt("update");
  const packages = missing.map(
    ({ debian }) => debian.find((name) => succeeds("apt-cache", ["show", name])) ?? debian[0] ?? "",
  );
  apt("install", "--yes", ...new Set(packages));
}

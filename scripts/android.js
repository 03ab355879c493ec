// Builds a signed APK, or says what that still needs. Arguments go to `tauri android build`.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { bundledPacks } from "./pack-files.js";
import { program, setUp } from "./setup.js";
import { run, stop } from "./system.js";
import { versioned } from "./version.js";

/** From this version, the NDK's own libraries suit 16 KB pages. */
const OLDEST_NDK = 28;
const OLDEST_JAVA = 17;
/** Phones old and new, and emulators. */
const TARGETS = {
  aarch64: "aarch64-linux-android",
  armv7: "armv7-linux-androideabi",
  x86_64: "x86_64-linux-android",
};

const { env } = process;
const options = process.argv.slice(2);
const isRelease = !options.some((option) => ["--debug", "-d"].includes(option));
const sdk = findSdk();
const ndk = findNdk();
const missing = [];
if (javaVersion() < OLDEST_JAVA) {
  missing.push(`A JDK, ${OLDEST_JAVA} or later, on the PATH or named by JAVA_HOME.`);
}
if (!sdk) {
  missing.push(
    "The Android SDK, named by ANDROID_HOME. Android Studio installs it:\n" +
      "    https://developer.android.com/studio",
  );
}
if (!ndk) {
  missing.push(
    `The Android NDK, ${OLDEST_NDK} or later, in the SDK or named by NDK_HOME:\n` +
      '    sdkmanager "ndk;29.0.14206865"',
  );
}
if (env.ADJOIN_KEYSTORE) {
  if (!existsSync(env.ADJOIN_KEYSTORE)) {
    missing.push(`The file that ADJOIN_KEYSTORE names: ${env.ADJOIN_KEYSTORE}`);
  }
  const unset = ["ADJOIN_KEYSTORE_PASSWORD", "ADJOIN_KEY_ALIAS"].filter((name) => !env[name]);
  missing.push(...unset.map((name) => `${name}, to go with ADJOIN_KEYSTORE.`));
} else if (isRelease) {
  missing.push(
    "A signing key, named by ADJOIN_KEYSTORE, or no later release could update this one.\n" +
      "    For a build to try out: npm run android -- --debug",
  );
}
if (!sdk || !ndk || missing.length > 0) {
  const list = missing.map((need) => `  - ${need}`).join("\n");
  stop(`Building the APK needs:\n${list}\nSee docs/install.md.`);
}

setUp([program("cc", "build-essential")]);
run("rustup", ["target", "add", ...Object.values(TARGETS)]);
if (!options.some((option) => /^(-t|--target)/.test(option))) {
  options.push("--target", ...Object.keys(TARGETS));
}
run("npx", ["tauri", "android", "build", "--apk", ...versioned(), ...bundledPacks(), ...options], {
  ANDROID_HOME: sdk,
  NDK_HOME: ndk,
  // Gradle runs in another folder.
  ADJOIN_KEYSTORE: env.ADJOIN_KEYSTORE ? resolve(env.ADJOIN_KEYSTORE) : "",
});

/** @returns {string | undefined} */
function findSdk() {
  const named = env.ANDROID_HOME || env.ANDROID_SDK_ROOT;
  const usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
  return (named ? [named] : usual.map((folder) => join(homedir(), folder))).find(existsSync);
}

/** @returns {string | undefined} the one named, or else the SDK's newest, if it is new enough */
function findNdk() {
  const shelf = sdk && join(sdk, "ndk");
  const inSdk = shelf && existsSync(shelf) ? readdirSync(shelf).map((v) => join(shelf, v)) : [];
  return (env.NDK_HOME ? [env.NDK_HOME] : inSdk.sort().reverse()).find((folder) => {
    const file = join(folder, "source.properties");
    const about = existsSync(file) ? readFileSync(file, "utf8") : "";
    return Number(about.match(/Pkg\.Revision\s*=\s*(\d+)/)?.[1]) >= OLDEST_NDK;
  });
}

/** @returns {number} 0 if there is no JDK */
function javaVersion() {
  const javac = env.JAVA_HOME ? join(env.JAVA_HOME, "bin", "javac") : "javac";
  const { stdout } = spawnSync(javac, ["-version"], { encoding: "utf8" });
  return Number(stdout?.match(/\d+/)?.[0] ?? 0);
}

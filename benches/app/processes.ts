// What an app uses, with its WebKit processes, as Linux counts it.
import { readdirSync, readFileSync } from "node:fs";

/** Has any window draw as Adjoin does on a machine with no GPU. */
export const NO_GL = { WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

/** Linux reports CPU time in hundredths of a second. */
const TICK_MS = 10;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** The app that was started on `folder`, without its display and driver. */
export function processesOn(folder) {
  return readdirSync("/proc").filter(
    (pid) =>
      /^(adjoin|empty-window|WebKit(Web|Network|GPU)Proc)/.test(read(pid, "comm")) &&
      read(pid, "environ").includes(`ADJOIN_DATA_DIR=${folder}\0`),
  );
}

const sum = (values) => values.reduce((a, b) => a + b);

/** The proportional set size, which counts a page shared between them once. */
export function megabytes(pids) {
  return sum(pids.map((pid) => Number(read(pid, "smaps_rollup").match(/Pss:\s+(\d+)/)[1]))) / 1000;
}

export function cpuMs(pids) {
  const times = pids.flatMap((pid) => read(pid, "stat").split(") ")[1].split(" ").slice(11, 13));
  return sum(times.map(Number)) * TICK_MS;
}

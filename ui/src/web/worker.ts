// Runs the core, away from the page's thread.
import load, { call, complete, persist, suspend } from "#core/core.js";
import address from "#core/core_bg.wasm?url";
import { fetchAhead, job, post } from "./host";
import type { Failure, ToWorker } from "./messages";
import { openFolder } from "./storage";

/** Its file's name, from `vite.web.ts`. */
declare const WORDS_PACK: string;

/** What the first game needs has the line to itself for this long. */
const HEAD_START_MS = 4000;

/** Fetches the core's late part before it is asked for, so that losing the line later stops nothing. */
function completeSoon(wait: number): void {
  setTimeout(async () => (await complete()) || completeSoon(2 * wait), wait);
}

// It may be a while before the page has the games, and asks.
const loading = load({ module_or_path: address }).then(
  () => true,
  () => false,
);

type Opening = Extract<ToWorker, { kind: "open" }>;

async function open({ persist: keeps, forWords, unstored }: Opening): Promise<Failure | null> {
  if (!(await loading)) return "notDownloaded";
  // The line would otherwise be idle while the database is made.
  if (forWords) void fetchAhead(WORDS_PACK);
  completeSoon(HEAD_START_MS);
  const failure = keeps ? await openFolder(persist) : null;
  if (failure) return failure;
  // If this fails, the game's screen says that it has gone.
  if (unstored)
    await call("restore_unstored_game", JSON.stringify({ text: unstored })).catch(() => {});
  // These go on while the page is busy. Its own requests meet any failure again.
  for (const name of forWords ? ["version", "words_load"] : ["version"]) {
    call(name, "{}").catch(() => {});
  }
  return null;
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  switch (data.kind) {
    case "open":
      return post({ kind: "opened", failure: await open(data) });
    case "call": {
      const reply = (failed: boolean) => (json: unknown) =>
        post({ kind: "reply", id: data.id, failed, json: String(json) });
      if (data.whileWanted) Object.assign(job, { file: data.file, whileWanted: data.whileWanted });
      return call(data.name, data.args).then(reply(false), reply(true));
    }
    case "close":
      return post({ kind: "closed", unstored: suspend() });
  }
});

// A trap, such as for want of memory, gets past the core's own panic hook.
addEventListener("error", ({ message }) => post({ kind: "panicked", detail: message }));

// Runs the core, away from the page's thread.
import load, { call, persist, suspend } from "#core/core.js";
import address from "#core/core_bg.wasm?url";
import { fetchAhead, job, post } from "./host";
import type { Failure, ToWorker } from "./messages";
import { openFolder } from "./storage";

/** Its file's name, from `vite.web.ts`. */
declare const WORDS_PACK: string;

async function open(keeps: boolean, forWords: boolean): Promise<Failure | null> {
  try {
    await load({ module_or_path: address });
  } catch {
    return "notDownloaded";
  }
  // The line would otherwise be idle while the database is made.
  if (forWords) void fetchAhead(WORDS_PACK);
  return keeps ? openFolder(persist) : null;
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  switch (data.kind) {
    case "open":
      return post({ kind: "opened", failure: await open(data.persist, data.forWords) });
    case "call": {
      const reply = (failed: boolean) => (json: unknown) =>
        post({ kind: "reply", id: data.id, failed, json: String(json) });
      if (data.whileWanted) Object.assign(job, { file: data.file, whileWanted: data.whileWanted });
      return call(data.name, data.args).then(reply(false), reply(true));
    }
    case "close":
      suspend();
      return post({ kind: "closed" });
  }
});

// A trap, such as for want of memory, gets past the core's own panic hook.
addEventListener("error", ({ message }) => post({ kind: "panicked", detail: message }));

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Window } from "../../tests/desktop/window";

/** Opens `binary` on empty data, for as long as `work` takes. */
export async function withWindow(binary, work, env = {}) {
  const app = new Window(mkdtempSync(join(tmpdir(), "adjoin-bench-")), binary);
  app.env = env;
  try {
    await app.open();
    await app.expectText(/Empty|Ice Field/);
    return await work(app);
  } finally {
    await app.close();
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Starts again with these settings, and with Classic on a rich 8×8 board. */
export async function prepare(app, changes) {
  await app.call("set_preferences", { changes });
  const weights = await app.call("words_english_weights");
  await app.call("words_set_preferences", {
    changes: { ruleSet: "classic", size: 8, weights, introduced: true },
  });
  await app.restart();
}

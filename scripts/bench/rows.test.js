import assert from "node:assert/strict";
import { test } from "node:test";
import { withRows } from "./rows.js";

const PAGE =
  "Text | here\n| Measure | Ours | Aim |\n|---|---|---|\n| A move | 9 ms | 4 ms |\n| Start | | 1× |";

test("a row takes its place, and keeps its aim", () => {
  const printed = ["noise", "| Measure | Other |", "|---|---|", "| A move | 3 ms |"];
  assert.deepEqual(withRows(["None", PAGE], printed), ["None", PAGE.replace("9 ms", "3 ms")]);
});

test("a row with no place or two, and a run with no rows, are errors", () => {
  assert.throws(() => withRows([PAGE], ["| A jump | 1 |"]), /0 rows called "A jump"/);
  assert.throws(() => withRows([PAGE, PAGE], ["| Start | 1 |"]), /2 rows/);
  assert.throws(() => withRows([PAGE], ["skipped"]), /no figures/);
});

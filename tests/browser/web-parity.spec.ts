// The same seeds and moves give the same games natively and in WebAssembly.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeds } from "../seeds";
import { expect, test } from "./adjoin";
import { team } from "./ice";
import { Bridge } from "./rig/bridge";

const web = { tag: "@web" };
const SEEDS = 20;
/** What differs between any two runs. */
const UNREPEATABLE = ["id", "elapsedMs", "lapsesAtMs"];

const range = (length) => Array.from({ length }, (_, index) => index);
const days = (length) => range(length).map((day) => `2027-02-${String(day + 10)}`);

/** Plays `script` on both cores, compares each reply, and has each import the other's games. */
async function compare(app, script) {
  const folder = join(app.folder, "native");
  mkdirSync(folder);
  const native = new Bridge(folder, seeds()(), () => {});
  const callNative = async (name, args = {}) => {
    const { value, error } = await native.send(name, args);
    expect(error, name).toBeUndefined();
    return value;
  };
  const transcript = async (call) => {
    const lines = [];
    await script(async (name, args) => {
      const reply = await call(name, args);
      const keep = (key, value) => (UNREPEATABLE.includes(key) ? undefined : value);
      lines.push(JSON.parse(JSON.stringify([name, args, reply], keep)));
      return reply;
    });
    return { lines, ...(await call("data_export", { sheet: null })) };
  };

  try {
    await app.open();
    const [ours, theirs] = await Promise.all([app.call.bind(app), callNative].map(transcript));
    theirs.lines.forEach((line, at) => expect(ours.lines[at], `reply ${at}`).toEqual(line));
    expect(ours.count).toBeGreaterThan(0);

    const files = [app.folder, folder].map((one) => join(one, "chosen-file"));
    const exports = files.map((file) => readFileSync(file));
    files.forEach((file, at) => writeFileSync(file, exports[1 - at]));
    expect((await app.call("data_import")).added).toBe(theirs.count);
    expect((await callNative("data_import")).added).toBe(ours.count);
  } finally {
    await native.kill();
  }
}

test("Words deals, solves, ranks and replays alike", web, async ({ app }) => {
  await compare(app, async (call) => {
    const weights = await call("words_english_weights", {});
    const { timing } = (
      await call("words_start", { start: { kind: "preferred", ruleSet: "classic" }, replace: true })
    ).view.setup.choice;
    const choices = (seed) => [
      { ruleSet: "classic", size: 4 + (seed % 3), timing, shortest: 3, weights, arranged: true },
      { ruleSet: "bigDice", fullList: true, arranged: seed % 2 === 0 },
      { ruleSet: "wordCube", arranged: seed % 2 === 0 },
      { ruleSet: "hunt", size: ["small", "medium", "large"][seed % 3] },
      { ruleSet: "rush" },
    ];
    const starts = [
      ...range(SEEDS).flatMap((seed) =>
        choices(seed).map((choice) => ({ kind: "chosen", choice })),
      ),
      ...days(7).flatMap((day) => [true, false].map((hunt) => ({ kind: "daily", hunt, day }))),
    ];
    for (const [count, start] of starts.entries()) {
      let turn = await call("words_start", { start, replace: true });
      if (count % 7 > 0 || start.kind === "daily") continue;
      const letters = turn.view.grid.letters.map((tile) => tile[0]).join("");
      const { words } = await call("words_solve", { letters });
      const { path } = words.find(({ word }) => word.length > 3);
      turn = await call("words_submit", { turn: { id: turn.id, number: turn.number }, path });
      await call("quit", { id: turn.id });
    }
  });
});

test("Destructo-Block deals, searches and replays alike", web, async ({ app }) => {
  await compare(app, async (call) => {
    const setups = (seed) => [
      { mode: "levels" },
      { mode: "endless" },
      { mode: "puzzle", size: seed ? 5 + 5 * (seed % 2) : 15, colours: 3 + (seed % 3) },
    ];
    const starts = [
      ...[...range(SEEDS).flatMap(setups), { mode: "adventure", level: 1 }].map((setup) => ({
        kind: "fresh",
        setup,
      })),
      ...days(7).map((day) => ({ kind: "daily", day })),
    ];
    for (const [count, start] of starts.entries()) {
      let frame = await call("blocks_start", { start, replace: true });
      for (let taps = 0; count % 20 === 0 && taps < 4 && frame.view.phase === "playing"; taps++) {
        const turn = () => ({ id: frame.id, number: frame.number });
        frame = await call("blocks_hint", { turn: turn() });
        frame = await call("blocks_tap", { turn: turn(), cell: frame.view.hint.cell });
      }
    }
  });
});

test("Ice Field deals, suggests and replays alike", web, async ({ app }) => {
  await compare(app, async (call) => {
    const starts = [
      ...range(SEEDS * 2).map((seed) => {
        const size = 3 + (seed % 8);
        return ["ice_start", { setup: team(size, size, ["easy", "normal", "hard"][seed % 3]) }];
      }),
      ...days(7).map((day) => ["ice_start_daily", { day }]),
    ];
    for (const [count, [name, args]] of starts.entries()) {
      let frame = await call(name, { ...args, replace: true });
      while (name === "ice_start" && count % 17 === 0 && frame.status.kind === "playing") {
        const turn = { id: frame.id, number: frame.number };
        const { who, act } = await call("ice_suggest", { turn });
        frame = await call("ice_act", { turn, who, act });
      }
    }
  });
});

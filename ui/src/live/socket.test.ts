import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "./socket";

let dialled;
let failures;

beforeEach(() => {
  [dialled, failures] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        dialled.push(this);
      }
      close() {}
    },
  );
  const lost = (failure) => failure && failures.push(failure.kind);
  new Socket("http://rooms.test", "K7M2QX", { opened() {}, heard() {}, lost });
});
afterEach(() => vi.unstubAllGlobals());

vi.mock("svelte/events", () => ({ on: () => () => {} }));

function open() {
  const before = dialled.length;
  while (dialled.length === before) vi.advanceTimersToNextTimer();
  dialled.at(-1).onopen();
}
const hear = (message) => dialled.at(-1).onmessage({ data: JSON.stringify(message) });
const WELCOME = { kind: "welcome" };
const REPLACED = { kind: "closed", refusal: { kind: "replaced" } };

test("a page gives way to another with its secret", () => {
  open();
  hear(WELCOME);
  hear(REPLACED);
  expect(failures).toEqual(["replaced"]);
});

test("but not to the late hello of a socket that it gave up on", () => {
  open();
  open();
  hear(WELCOME);
  hear(REPLACED);
  expect(failures).toEqual([]);
  open();
  hear(WELCOME);
  hear(REPLACED);
  expect(failures).toEqual(["replaced"]);
});

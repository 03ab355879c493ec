import { expect, onTestFinished, test, vi } from "vitest";
import { subscribe } from "./app-events.svelte";
import { RequestError } from "./command";
import { Session } from "./session.svelte";
import { transport } from "./transport";

vi.mock("./transport", () => ({ transport: {} }));

/** A session on a game that, like Rust's, refuses a move made on any view but its latest. */
function rig() {
  const game = { moves: [], status: { kind: "playing" }, calls: [] };
  const frame = () => ({
    id: "7",
    number: game.moves.length,
    status: game.status,
    elapsedMs: 0,
    limitMs: null,
    events: game.moves.slice(-1),
  });
  const control = (name, status) =>
    vi.fn(async () => {
      game.calls.push(name);
      game.status = status ?? game.status;
      return frame();
    });
  const controls = {
    look: control("look"),
    pause: control("pause", { kind: "paused" }),
    resume: control("resume", { kind: "playing" }),
    quit: control("quit", { kind: "ended", ending: "quit" }),
    report: vi.fn(),
  };
  transport.call = (name) => controls[name]();
  transport.subscribe = async (listener) => (game.push = listener);
  void subscribe();
  const session = new Session(frame(), controls.report);
  const presented = [];
  onTestFinished(session.listen(({ events }) => presented.push(...events)));
  /** Makes a move of the core's own, and gives its event. */
  const ownMove = (move) => (game.moves.push(move), { kind: "frame", frame: frame() });
  const send = (move, answered) => async (turn) => {
    game.calls.push(move);
    await answered;
    if (turn.number !== game.moves.length) throw new RequestError({ kind: "stale" });
    game.moves.push(move);
    return frame();
  };
  return { game, controls, session, send, presented, ownMove };
}

test("a game that is no longer there ends, so that its screen can be left", async () => {
  const { controls, session } = rig();
  controls.pause.mockRejectedValue({ kind: "noSuchGame" });
  await session.pause();
  expect([session.ended, session.gone]).toEqual([true, true]);
  await session.look();
  expect(controls.report).toHaveBeenCalledOnce();
});

const refuse = (kind) => () => Promise.reject(new RequestError({ kind }));
const everythingPending = () => new Promise((resolve) => setImmediate(resolve));

test("a move waits for the answer to the one before, and goes with the latest turn", async () => {
  const { game, session, send } = rig();
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  const all = [session.move(send("a", slow)), session.move(send("b")), session.pause()];
  await everythingPending();
  expect(game.calls).toEqual(["a"]);

  answer();
  expect((await Promise.all(all)).map(({ number }) => number)).toEqual([1, 2, 2]);
  expect(game.calls).toEqual(["a", "b", "pause"]);
  expect(session.paused).toBe(true);
});

test("a move that is tied to the turn it was made on counts once", async () => {
  const { game, controls, session, send } = rig();
  const { turn } = session;
  const frames = await Promise.all([1, 2].map(() => session.move(() => send("a")(turn))));
  expect(frames).toMatchObject([{ number: 1 }, null]);
  expect(game.moves).toEqual(["a"]);
  expect(controls.report).not.toHaveBeenCalled();
});

test("a page that is behind catches up before its next move, and sends nothing again", async () => {
  const { game, controls, session, send } = rig();
  game.moves.push("unseen");
  const frames = await Promise.all([session.move(send("a")), session.move(send("b"))]);
  expect(frames).toMatchObject([null, { number: 2 }]);
  expect(game.calls).toEqual(["a", "look", "b"]);
  expect(game.moves).toEqual(["unseen", "b"]);
  expect(controls.report).not.toHaveBeenCalled();
});

test.each([
  ["over", { kind: "ended", ending: "finished" }],
  ["timeUp", { kind: "ended", ending: "timeUp" }],
  ["paused", { kind: "paused" }],
])("a move refused as %s shows the game as it is, with no message", async (kind, status) => {
  const { game, controls, session } = rig();
  game.status = status;
  expect(await session.move(refuse(kind))).toBeNull();
  expect(session.frame.status).toEqual(status);
  expect(controls.report).not.toHaveBeenCalled();
});

test("a failure is told once, changes nothing, and holds up no later move", async () => {
  const { game, controls, session, send } = rig();
  const bug = new TypeError("thrown before anything was sent");
  const frames = await Promise.all([
    session.move(refuse("storage")),
    session.move(() => {
      throw bug;
    }),
    session.move(async () => null),
    session.move(send("a")),
  ]);
  expect(frames).toMatchObject([null, null, null, { number: 1 }]);
  expect(controls.report.mock.calls).toEqual([[new RequestError({ kind: "storage" })], [bug]]);
  expect(game.calls).toEqual(["a"]);
});

test("a failure to catch up is told, and the next move tries again", async () => {
  const { game, controls, session, send } = rig();
  game.moves.push("unseen");
  controls.look.mockRejectedValueOnce({ kind: "storage" });
  await Promise.all(["a", "b", "c"].map((move) => session.move(send(move))));
  expect(controls.report.mock.calls).toEqual([[new RequestError({ kind: "storage" })]]);
  expect(game.moves).toEqual(["unseen", "c"]);
});

test("an ended game is asked nothing more", async () => {
  const { game, session } = rig();
  await Promise.all([session.quit(), session.pause(), session.quit(), session.look()]);
  await session.move(refuse("over"));
  expect(game.calls).toEqual(["quit"]);
  expect(session.ended).toBe(true);
});

test("among slow answers and failures, each move is sent once and in order", async () => {
  const { game, controls, session, send } = rig();
  const moves = Array.from({ length: 200 }, (_, move) => move);
  const fails = (move) => move % 7 === 3;
  const sent = [];
  for (const move of moves) {
    const answered = move % 3 === 0 ? everythingPending() : undefined;
    sent.push(session.move(fails(move) ? refuse("storage") : send(move, answered)));
    if (move % 11 === 0) await everythingPending();
  }
  await Promise.all(sent);
  expect(game.calls).toEqual(moves.filter((move) => !fails(move)));
  expect(game.moves).toEqual(game.calls);
  expect(controls.report).toHaveBeenCalledTimes(moves.filter(fails).length);
});

test("a frame that overtakes a reply stays on show, and the reply still gives its events", async () => {
  const { game, session, send, presented, ownMove } = rig();
  const reply = await session.move(async (turn) => {
    const frame = await send("mine")(turn);
    game.push(ownMove("theirs"));
    return frame;
  });
  expect(reply).toMatchObject({ number: 1, events: ["mine"] });
  expect(presented).toEqual(["theirs"]);
  expect(session.turn.number).toBe(2);
});

test("a frame that a reply has overtaken is presented, and not gone back to", async () => {
  const { game, session, send, presented, ownMove } = rig();
  const late = ownMove("theirs");
  await session.look();
  await session.move(send("mine"));
  game.push(late);
  expect(presented).toEqual(["theirs"]);
  expect(session.turn.number).toBe(2);
});

test("only this game's frames and errors are heeded", () => {
  const { game, controls, session, presented, ownMove } = rig();
  const { frame } = ownMove("theirs");
  game.push({ kind: "frame", frame: { ...frame, id: "8" } });
  game.push({ kind: "moveFailed", id: "8", error: { kind: "unreadable" } });
  game.push({ kind: "moveFailed", id: "7", error: { kind: "storage" } });
  expect([session.turn, presented]).toEqual([{ id: "7", number: 0 }, []]);
  expect(controls.report.mock.calls).toEqual([[new RequestError({ kind: "storage" })]]);
});

test("a game that a repair has set back can be played on", async () => {
  const { game, session, send } = rig();
  await Promise.all(["a", "b"].map((move) => session.move(send(move))));
  game.moves.pop();
  await Promise.all(["stale", "c"].map((move) => session.move(send(move))));
  expect(game.moves).toEqual(["a", "c"]);
});

test("a frame that is shown late has its clock run from when it came", async () => {
  const { session } = rig();
  const now = vi.spyOn(performance, "now").mockReturnValue(1000);
  onTestFinished(() => now.mockRestore());
  const reply = { ...session.frame, number: 1, limitMs: 5000 };
  const first = vi.fn(async () => {
    expect(session.frame.number).toBe(0);
    now.mockReturnValue(1100);
  });
  await session.move(async () => reply, first);
  expect(first).toHaveBeenCalledWith(reply);
  expect(session.remainingMs()).toBe(4900);
});

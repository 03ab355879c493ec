// A finger that keeps its own pace. DevTools' touches each wait for a frame, which a real one doesn't.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const FRAME_MS = 1000 / 60;
/** Ten tiles a second. */
const FRAMES_A_TILE = 6;
/** It may lift as it reaches the last tile's middle, or roll there for up to this long. */
const MOST_FRAMES_AT_END = 9;

/** Not through Playwright, whose own work on each call would upset the pace. */
async function connectToPage(profile) {
  const [port] = readFileSync(join(profile, "DevToolsActivePort"), "utf8").split("\n");
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const socket = new WebSocket(targets.find(({ type }) => type === "page").webSocketDebuggerUrl);
  await once(socket, "open");
  let id = 0;
  return (method, params) => socket.send(JSON.stringify({ id: ++id, method, params }));
}

/** Gives a function that slides through some points, and lifts at any moment of a frame. */
export async function freeHand(profile) {
  const tell = await connectToPage(profile);
  tell("Emulation.setEmitTouchEventsForMouse", { enabled: true });
  const send = (type, point) =>
    tell("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
  const slide = async (from, to, frames) => {
    for (let frame = 1; frame <= frames; frame++) {
      await sleep(FRAME_MS);
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * frame) / frames;
      send("mouseMoved", { x: along("x"), y: along("y") });
    }
  };
  return async (points) => {
    send("mousePressed", points[0]);
    for (const [at, to] of points.slice(1).entries()) await slide(points[at], to, FRAMES_A_TILE);
    const [last, frames] = [points.at(-1), Math.floor(Math.random() * (MOST_FRAMES_AT_END + 1))];
    const end = { x: last.x, y: last.y + frames / 2 };
    await slide(last, end, frames);
    await sleep(Math.random() * FRAME_MS);
    send("mouseReleased", end);
  };
}

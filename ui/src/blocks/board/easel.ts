// Where a board is painted: on a thread of its own if there is one, and else on the page's.
import { Painter, type Order } from "./painter";

export interface Easel {
  send(order: Order): void;
  draw(): void;
  close(): void;
}

/** To the thread, which keeps one canvas: the latest. */
export type Letter = Order | { to: "take"; canvas: OffscreenCanvas | null };

/** The thread has this long to start before a game opens without it. */
const PATIENCE_MS = 400;

let thread: Worker | undefined;
let starting: Promise<void> | undefined;
let holder: HTMLCanvasElement | undefined;

/** Resolves when the thread has shown that it works, or has had its time. */
export function startPainting(): Promise<void> {
  return (starting ??= new Promise((resolve) => {
    // WebKit shows an offscreen canvas only while it composites, and Safari 15 has none.
    if (!navigator.userAgent.includes("Chrome/")) return resolve();
    const worker = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
    worker.onmessage = () => {
      thread = worker;
      resolve();
    };
    setTimeout(resolve, PATIENCE_MS);
  }));
}

export function easel(canvas: HTMLCanvasElement, animated: boolean): Easel {
  if (!thread || !animated) {
    const painter = new Painter(canvas);
    return { send: (order) => painter.obey(order), draw: () => painter.draw(), close() {} };
  }
  const post = (letter: Letter, ...transfer: Transferable[]): void => {
    if (holder === canvas) thread?.postMessage(letter, transfer);
  };
  const offscreen = canvas.transferControlToOffscreen();
  holder = canvas;
  post({ to: "take", canvas: offscreen }, offscreen);
  return { send: post, draw() {}, close: () => post({ to: "take", canvas: null }) };
}

// Passes a board's pointer events to its tracer.
import type { Attachment } from "svelte/attachments";
import { Finger } from "../../kit/finger";
import type { Point } from "./sweep";
import type { Tracer } from "./tracer.svelte";

/** Read as each event comes. */
interface Board {
  /** In tiles. */
  width: number;
  live: boolean;
  glide: boolean;
}

/** In tiles. A browser's toolbar may nudge the board by less, where turning the phone moves it more. */
const MOST_SHIFT = 0.3;

function shift(from: DOMRect, to: DOMRect): number {
  const sides = ["left", "top", "right", "bottom"] as const;
  return Math.max(...sides.map((side) => Math.abs(to[side] - from[side])));
}

export function tracePointer(tracer: Tracer, board: () => Board): Attachment<HTMLElement> {
  return (element) => {
    const finger = new Finger();
    /** Where there are raw updates, they bring the same movement sooner, outside a frame's work. */
    let raw = false;

    let last: DOMRect | undefined;

    /** In tiles. If the board has moved since the last event, the gesture is given up first. */
    function place(event: PointerEvent): Point {
      const box = element.getBoundingClientRect();
      const scale = board().width / box.width;
      if (last && shift(last, box) * scale > MOST_SHIFT) tracer.lose();
      last = box;
      return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
    }

    function follow(event: PointerEvent): void {
      if (!finger.follow(event)) return;
      // A frame's worth of movement comes as one event, which would cut its corners.
      const parts = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
      for (const part of parts.length > 0 ? parts : [event]) tracer.move(place(part));
    }

    const listeners: Record<string, (event: PointerEvent) => unknown> = {
      pointerdown(event) {
        const { live, glide } = board();
        const tapping = finger.overlapped(event);
        if (!live || !finger.take(event)) return;
        if (tapping) tracer.up(place(tapping));
        element.setPointerCapture(event.pointerId);
        tracer.down(place(event), glide && event.pointerType === "mouse");
      },
      pointerrawupdate(event) {
        raw = true;
        follow(event);
      },
      pointermove(event) {
        event.stopPropagation();
        if (!raw) follow(event);
        raw = false;
      },
      pointerup: (event) => finger.release(event) && tracer.up(place(event)),
      pointercancel: (event) => finger.release(event) && tracer.cancel(),
      pointerleave: (event) => event.pointerType === "mouse" && tracer.lose(),
    };

    // Svelte's own listeners, here or on the page, would set a timer for every event of a drag.
    const stop = new AbortController();
    for (const [type, listener] of Object.entries(listeners)) {
      element.addEventListener(type, listener as EventListener, { signal: stop.signal });
    }
    return () => stop.abort();
  };
}

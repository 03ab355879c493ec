// Play with a thumb resting on the screen. A board must not ask `isPrimary`, which is true of the
// thumb: it keeps a `Finger`, and passes each pointer event through it.
//
//   onpointerdown:  if (finger.take(event)) drop any press under way, and start this one
//   onpointermove:  if (finger.follow(event)) …
//   onpointerup, onpointercancel:  if (finger.release(event)) …
//
// Buttons, and anything else with `onclick`, need nothing: `taps.ts` clicks them.
import { isWithinSlop } from "./events";
import { inBrowser } from "./platform";
import { showing } from "./showing.svelte";

/** A finger that has kept still for this long gives way to another. */
const STILL_MS = 300;
/** One that has been down for less than this is tapping, and not resting. */
const TAP_MS = 200;

/** The one pointer that a board obeys: the latest, unless an earlier one is in mid-drag. */
export class Finger {
  /** Where the pointer was pressed, or last got to. */
  #at: PointerEvent | null = null;
  #dragged = false;

  /** Whether this press is the one to obey from now on. */
  take(event: PointerEvent): boolean {
    const dragging = this.#at && this.#dragged && event.timeStamp - this.#at.timeStamp < STILL_MS;
    if (event.button !== 0 || (dragging && !event.isPrimary)) return false;
    this.#at = event;
    this.#dragged = false;
    return true;
  }

  /** The tap that is still under way as `next` lands, as when two thumbs take turns quickly. */
  overlapped(next: PointerEvent): PointerEvent | null {
    const recent = this.#at && next.timeStamp - this.#at.timeStamp < TAP_MS;
    return recent && !this.#dragged && !next.isPrimary ? this.#at : null;
  }

  /** Whether this movement counts: it is that pointer's, or a hovering mouse's. */
  follow(event: PointerEvent): boolean {
    if (!this.#at) return event.pointerType !== "touch";
    if (event.pointerId !== this.#at.pointerId) return false;
    if (!isWithinSlop(this.#at, event)) [this.#at, this.#dragged] = [event, true];
    return true;
  }

  /** Whether it is that pointer which has gone. */
  release(event: PointerEvent): boolean {
    if (event.pointerId !== this.#at?.pointerId) return false;
    this.#at = null;
    return true;
  }
}

/** Chromium sends no movement short of this, so nothing that it would take for a tap is refused. */
const SLIDE_PX = 6;

/**
 * Call once. Chromium takes a thumb that slides a little for a scroll, even where nothing scrolls,
 * and then hides every finger from the page until the thumb is lifted.
 */
export function allowRestingThumbs(): void {
  const starts = new Map<number, Touch>();
  const start = ({ touches, changedTouches }: TouchEvent): void => {
    if (touches.length === changedTouches.length) starts.clear();
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  };
  const slid = ({ identifier, clientX, clientY }: Touch): boolean => {
    const from = starts.get(identifier);
    return !!from && Math.hypot(clientX - from.clientX, clientY - from.clientY) > SLIDE_PX;
  };
  const move = (event: TouchEvent): void => {
    if (!event.cancelable || event.defaultPrevented) return;
    const touches = [...event.touches];
    const pinching = touches.filter(slid).length > 1 && !showing.isPlaying;
    // A browser zooms, and one finger then pans.
    if (inBrowser && (pinching || (visualViewport?.scale ?? 1) > 1.01)) return;
    if (touches.some(slid) && !touches.some(mayScroll)) event.preventDefault();
  };
  addEventListener("touchstart", start, { passive: true });
  addEventListener("touchmove", move, { passive: false });
}

function mayScroll({ target }: Touch): boolean {
  for (let box = target instanceof Element ? target : null; box; box = box.parentElement) {
    const overflows = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    if (overflows && /auto|scroll/.test(getComputedStyle(box).overflow)) return true;
    if (box instanceof HTMLInputElement && box.type !== "radio") return true;
  }
  return false;
}

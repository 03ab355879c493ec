import type { Attachment } from "svelte/attachments";
import { preventFlings } from "../../kit/fling";
import type { Camera } from "./camera.svelte";
import type { Point } from "./geometry";

/** How far a finger may wander and still be tapping. */
const SLOP_PX = 8;

/** Dragging pans, and pinching or the wheel zooms. Neither counts as a click. */
export function gestures(camera: Camera): Attachment<HTMLElement> {
  return (element) => {
    const pointers = new Map<number, Point>();
    let dragging = false;

    const place = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [clientX - left - width / 2, clientY - top - height / 2];
    };
    const down = (event: PointerEvent): void => {
      if (event.isPrimary) pointers.clear();
      // A finger that is down already may only be resting, so this one can still be a tap.
      dragging = false;
      if (event.button === 0) pointers.set(event.pointerId, place(event));
    };
    const move = (event: PointerEvent): void => {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = place(event);
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      dragging ||= Math.hypot(dx, dy) > SLOP_PX;
      if (!dragging) return;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, to);
      if (!other) return camera.pan([dx, dy]);
      const span = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) || 1;
      camera.pan([dx / 2, dy / 2]);
      camera.zoom(span(to) / span(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    };
    const up = (event: PointerEvent): void => void pointers.delete(event.pointerId);
    const click = (event: MouseEvent): void => {
      // A screen reader's click follows no press, and has no count.
      if (dragging && event.detail > 0) event.stopPropagation();
      dragging = false;
    };
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), place(event));
    };

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener("pointerdown", down, { signal });
    element.addEventListener("click", click, { signal, capture: true });
    element.addEventListener("wheel", wheel, { signal, passive: false });
    window.addEventListener("pointermove", move, { signal });
    window.addEventListener("pointerup", up, { signal });
    window.addEventListener("pointercancel", up, { signal });
    const allowFlings = preventFlings(element, () => dragging);
    return () => {
      listening.abort();
      allowFlings();
    };
  };
}

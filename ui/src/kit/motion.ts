import { MediaQuery } from "svelte/reactivity";
import { preferences } from "./preferences.svelte";

const system = new MediaQuery("(prefers-reduced-motion: reduce)");

/** Whether animation is off, by the system's setting or the app's. CSS obeys it by itself. */
export function reducedMotion(): boolean {
  return system.current || (preferences.loaded && preferences.value.motion === "reduced");
}

const latest = new WeakMap<Element, Animation>();

/** `element.animate`, unless motion is off. It ends the last, as two would leave the compositor. */
export function animate(
  element: Element | null | undefined,
  keyframes: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | undefined {
  if (!element || reducedMotion()) return undefined;
  latest.get(element)?.cancel();
  const animation = element.animate(keyframes, options);
  latest.set(element, animation);
  return animation;
}

/** A page out of view draws nothing. */
const NO_PAINT_MS = 100;

/** Resolves once the next frame is drawn. A flourish waits for it, so as not to hold up the answer. */
export function afterPaint(): Promise<void> {
  return new Promise((drawn) => {
    requestAnimationFrame(() => setTimeout(drawn));
    setTimeout(drawn, NO_PAINT_MS);
  });
}

/** A shake of the head, for something refused. */
export function shake(element: Element | null | undefined): void {
  const offsets = [0, -7, 6, -4, 2, 0];
  const keyframes = offsets.map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, keyframes, { duration: 320, easing: "ease-out" });
}

/** Not 1: Chromium sorts its layers afresh when an opacity leaves that. */
const SHOWN = "0.999";

/**
 * The parts of the screen that show the word being drawn. Each is a layer of its own, so hiding
 * them lays out and paints nothing.
 */
export class Trail {
  #parts = new Set<HTMLElement>();

  /** An attachment. */
  part = (element: HTMLElement): (() => void) => {
    Object.assign(element.style, { willChange: "opacity", opacity: SHOWN });
    this.#parts.add(element);
    return () => this.#parts.delete(element);
  };

  set hidden(isHidden: boolean) {
    for (const { style } of this.#parts) style.opacity = isHidden ? "0" : SHOWN;
  }
}

/**
 * The parts of the screen that show the word being drawn. Each is a layer of its own, so hiding
 * them lays out and paints nothing.
 */
export class Trail {
  #parts = new Set<HTMLElement>();

  /** An attachment. */
  part = (element: HTMLElement): (() => void) => {
    element.style.willChange = "opacity";
    this.#parts.add(element);
    return () => this.#parts.delete(element);
  };

  set hidden(isHidden: boolean) {
    for (const { style } of this.#parts) style.opacity = isHidden ? "0" : "";
  }
}

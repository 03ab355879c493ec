/**
 * For a surface that handles its own drags. Chromium takes a finger that leaves at speed for a
 * fling, even where nothing scrolls, and spends the next tap on stopping it.
 *
 * A surface that needs clicks passes `dragging`, since a refused movement can cost a tap its click.
 */
export function preventFlings(surface: Element, dragging = (): boolean => true): () => void {
  const refuse = (event: Event): void => {
    if (event.cancelable && dragging()) event.preventDefault();
  };
  surface.addEventListener("touchmove", refuse, { passive: false });
  return () => surface.removeEventListener("touchmove", refuse);
}

import { isField } from "../kit/events";
import { keyOf } from "../kit/keys";
import { inBrowser } from "../kit/platform";

/** Stops the installed app behaving like a browser. Selecting text is off in base.css. */
export function dropBrowserHabits(): void {
  if (inBrowser) return;
  const refuse = (event: Event): void => event.preventDefault();

  // Where there is text to copy or paste, the menu offers that and not Reload.
  addEventListener("contextmenu", (event) => {
    if (!isField(event.target) && !isSelected(event.target)) refuse(event);
  });

  addEventListener("keydown", (event) => {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (event.key === "F5" || (command && keyOf(event) === "r")) refuse(event);
  });

  // A dropped file or link would replace the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!isField(event.target) || event.dataTransfer?.types.includes("Files")) refuse(event);
    });
  }

  document.body.style.touchAction = "pan-x pan-y";
  // A pinch, on Apple's systems.
  addEventListener("gesturestart", refuse);
}

function isSelected(target: EventTarget | null): boolean {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !(target instanceof Element)) return false;
  return target.closest(".selectable") !== null && selection.containsNode(target, true);
}

import { keyOf } from "../../kit/keys";

/** The letter pressed, after a ^ with Control or Command. Empty if it isn't meant for the game. */
export function pressedIn(event: KeyboardEvent): string {
  if (event.altKey || document.querySelector("dialog[open]")) return "";
  return (event.ctrlKey || event.metaKey ? "^" : "") + keyOf(event);
}

export function actOf(event: KeyboardEvent): "undo" | "redo" | null {
  const pressed = pressedIn(event);
  if (pressed === "r" || pressed === "^y" || (pressed === "^z" && event.shiftKey)) return "redo";
  return pressed === "u" || pressed === "^z" ? "undo" : null;
}

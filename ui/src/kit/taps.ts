// Makes a double tap, or a double click, count as one tap anywhere on the page. A press that comes
// soon after a tap, in the same place, reaches nothing: not the button that has just acted, nor a
// dialog or board that has appeared or changed under the finger. Keys are not held back.
//
// Where tapping again at once is how a control is used (Undo, a replay's steps, "tap twice"), give
// it `data-repeats`. The second tap then counts, if it lands on that same element. The attribute is
// read before the first tap acts, so `data-repeats={!selected}` lets a tap that only selects be
// followed by one that moves, and that by no other.
import { isField, isWithinSlop, listen } from "./events";

/** From one tap's release to the next one's press, by the events' own times. */
const DOUBLE_TAP_MS = 400;
/** How far a second tap may miss the first. Less on a board, whose next cell is a move of its own. */
const REACH_PX = { control: 32, board: 18 };
/** With other fingers down, one that stays longer than this is resting. */
const RESTING_MS = 500;

const CONTROLS = "button, summary, label, input";
const REPEATING = '[data-repeats]:not([data-repeats="false"]), .selectable';

interface Press {
  down: PointerEvent;
  control: Element | null;
  board: Element | null;
  /** What may take a second tap after this one. */
  repeats: Element | null;
  /** It is a second tap, and reaches nothing. */
  ignored: boolean;
  moved: boolean;
  /** Another finger has been down with it. */
  shared: boolean;
}

const presses = new Map<number, Press>();
let last: { press: Press; up: PointerEvent } | undefined;
/** The board that the last tap to count was on, and when that ended. */
let played: { board: Element | null; at: number } | undefined;
/** Whether the mouse events and the click that follow the latest press are unwanted. */
let muted = false;

/** Call once, before anything else listens for pointers. */
export function guardTaps(): void {
  listen("pointerdown", down);
  listen("pointermove", move);
  listen("pointerup", up);
  listen("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  listen("mousedown", (event) => muted && swallow(event));
  listen("click", click);
  listen("keydown", holdEnter);
}

function down(event: PointerEvent): void {
  const { target } = event;
  muted = false;
  if (event.button !== 0 || !(target instanceof Element)) return;
  // The first finger down: any other was lifted unseen.
  if (event.isPrimary) presses.clear();
  for (const other of presses.values()) other.shared = true;

  const ignored = (muted = isSecondTap(event, target));
  presses.set(event.pointerId, {
    down: event,
    control: target.closest(CONTROLS),
    board: target.closest("[role=grid]"),
    repeats: ignored ? null : isField(target) ? target : target.closest(REPEATING),
    ignored,
    moved: false,
    shared: !event.isPrimary || presses.size > 0,
  });
  if (ignored) event.stopImmediatePropagation();
}

function isSecondTap(event: PointerEvent, target: Element): boolean {
  if (!last || event.timeStamp - last.up.timeStamp > DOUBLE_TAP_MS) return false;
  const { control, repeats } = last.press;
  if (repeats?.contains(target)) return false;
  // Tapping on and on keeps the guard up, but a board would then seem to have frozen.
  if (played?.board?.contains(target) && event.timeStamp - played.at > DOUBLE_TAP_MS) return false;
  const apart = Math.hypot(event.clientX - last.up.clientX, event.clientY - last.up.clientY);
  return control ? apart < REACH_PX.control || control.contains(target) : apart < REACH_PX.board;
}

function move(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  if (press && !isWithinSlop(press.down, event)) press.moved = true;
}

function up(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  if (!press) return;
  presses.delete(event.pointerId);
  const { down, control, ignored, moved, shared } = press;
  const rested = shared && event.timeStamp - down.timeStamp > RESTING_MS;
  // A mouse may slide across a button and still click it.
  const tapped = !rested && (!moved || (control !== null && event.pointerType === "mouse"));
  if (tapped) last = { press, up: event };
  if (tapped && !ignored) played = { board: press.board, at: event.timeStamp };
  muted = ignored || shared;
  if (ignored) event.stopImmediatePropagation();
  // Browsers make no click of a tap while another finger is down. This one follows the release.
  else if (tapped && shared) addEventListener("pointerup", () => clickFor(down), { once: true });
}

function clickFor({ target, clientX, clientY }: PointerEvent): void {
  if (!(target instanceof Element) || target.closest(":disabled")) return;
  if (isField(target)) target.focus();
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  muted = false;
  target.dispatchEvent(new MouseEvent("click", init));
  muted = true;
}

function click(event: MouseEvent): void {
  // A key's click has no count, and follows no press.
  if (event.detail === 0) return;
  if (muted) swallow(event);
  muted = false;
}

/** A key that is held down presses a button once. */
function holdEnter(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const onButton = target instanceof HTMLButtonElement;
  if (key === "Enter" && repeat && onButton && !target.matches(REPEATING)) swallow(event);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Runs in the page, and lists what doesn't fit the window, as the screen is when it opens. */
export function misfits({ ellipses = true } = {}) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const quote = (node) =>
    `"${(node.textContent.trim() || node.ariaLabel).replace(/\s+/g, " ").slice(0, 40)}"`;
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", end: innerWidth },
    { from: "top", to: "bottom", overflow: "overflowY", end: innerHeight },
  ];

  /** Whether the window, or a box around `element`, cuts into `rect` along an axis. */
  function isCut(element, rect, { from, to, overflow, end }, { slack, mayScroll }) {
    const outside = (start, stop) => rect[from] < start - slack || rect[to] > stop + slack;
    for (let box = element; box; box = box === top ? null : box.parentElement) {
      const style = getComputedStyle(box);
      if (mayScroll && /auto|scroll/.test(style[overflow])) return false;
      const clips = style[overflow] !== "visible" || /paint|strict|content/.test(style.contain);
      const bounds = box.getBoundingClientRect();
      if ((clips || box.matches("button")) && outside(bounds[from], bounds[to])) return true;
    }
    return outside(0, end);
  }

  for (const box of document.querySelectorAll("body, main, main > section, dialog")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.add(`${box.tagName} is too wide`);
  }

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const { parentElement: parent, data } = text;
    // A field pans under its frame, and a name may end in an ellipsis. A figure may not.
    if (!data.trim() || parent.closest(".visually-hidden, svg")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const trailsOff = getComputedStyle(parent).textOverflow === "ellipsis" && /\p{L}/u.test(data);
    if (trailsOff && (ellipses || parent.closest("bdi, [data-abridged]"))) continue;
    const range = new Range();
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const slacks = [1, line.height / 4];
      const cut = (axis, at) => isCut(parent, line, axis, { slack: slacks[at], mayScroll: true });
      if (line.width > 0 && AXES.some(cut)) faults.add(`${quote(text)} is cut off`);
    }
  }

  const lastInDialog = top.matches("dialog") && [...top.querySelectorAll("button")].at(-1);
  const action = top.querySelector("button.primary, button.danger") ?? lastInDialog;
  if (action) {
    const scrolled = [top, ...top.querySelectorAll("*")].filter((box) => box.scrollTop > 0);
    const places = scrolled.map((box) => box.scrollTop);
    for (const box of scrolled) box.scrollTop = 0;
    const rect = action.getBoundingClientRect();
    const onTop = document.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2);
    const cut = (axis) => isCut(action, rect, axis, { slack: 1, mayScroll: false });
    if (AXES.some(cut) || !action.contains(onTop)) {
      faults.add(`the main action, ${quote(action)}, is out of view`);
    }
    scrolled.forEach((box, at) => (box.scrollTop = places[at]));
  }
  return [...faults];
}

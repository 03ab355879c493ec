// What a player does to the page: fingers, keys, and leaving it.
import { expect } from "@playwright/test";

/**
 * Runs in the page. A test taps faster than anyone could, so each press is dated a second later
 * than it came, as if after a look at the screen. `window.hurried` leaves the times as they are.
 */
function tapDeliberately() {
  let delay = 0;
  const postpone = (event) => {
    if (event.type === "pointerdown" && !window.hurried) delay += 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + delay });
  };
  for (const type of ["down", "move", "rawupdate", "up", "cancel"]) {
    addEventListener(`pointer${type}`, postpone, true);
  }
}

export class Gestures {
  #devtools;

  constructor(page) {
    this.page = page;
  }

  async install() {
    await this.page.addInitScript(tapDeliberately);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** A button in the dialog, while one is open. */
  #topButton(name) {
    return this.button(name, this.page.locator("dialog[open], body:not(:has(dialog[open]))"));
  }

  /** Taps buttons by name, one after another. */
  async tap(...names) {
    for (const name of names) await this.#topButton(name).tap();
  }

  /** The same by keyboard: tabs to each button, and presses Enter. */
  async activate(...names) {
    for (const name of names) {
      const button = this.#topButton(name);
      await expect(button).toBeVisible();
      await expect(async () => {
        await this.page.keyboard.press("Tab");
        await expect(button).toBeFocused({ timeout: 20 });
      }).toPass({ intervals: [0], timeout: 30_000 });
      await this.page.keyboard.press("Enter");
    }
  }

  /** One real touch event: touchStart, touchMove, touchEnd or touchCancel. */
  touch(type, ...touchPoints) {
    return this.#dispatch({ type, touchPoints });
  }

  async #dispatch(event, device = "Touch") {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    await this.#devtools.send(`Input.dispatch${device}Event`, event);
  }

  /** Presses a key as a layout of its own would, such as "ф" on "KeyA". */
  async pressOnLayout(key, code) {
    await this.#dispatch({ type: "keyDown", key, code, text: key }, "Key");
    await this.#dispatch({ type: "keyUp", key, code }, "Key");
  }

  /** The middle of a locator, scrolled into view. A point is its own middle. */
  async middle(target) {
    if (!target.boundingBox) return target;
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Taps or clicks locators or points in turn, `apart` milliseconds from one to the next by the
   * events' own times. However slow the machine, `between` is over before each later tap lands.
   */
  async tapQuickly(targets, { apart = 180, mouse = false, between = () => this.settle() } = {}) {
    const points = [];
    for (const target of targets) points.push(await this.middle(target));
    const start = Date.now() - apart * points.length;
    for (const [count, point] of points.entries()) {
      if (count > 0) await between();
      const at = (ms) => (start + count * apart + ms) / 1000;
      const click = { ...point, button: "left", clickCount: count + 1 };
      if (mouse) {
        await this.#dispatch({ type: "mousePressed", ...click, timestamp: at(0) }, "Mouse");
        await this.#dispatch({ type: "mouseReleased", ...click, timestamp: at(40) }, "Mouse");
      } else {
        await this.#dispatch({ type: "touchStart", touchPoints: [point], timestamp: at(0) });
        await this.#dispatch({ type: "touchEnd", touchPoints: [], timestamp: at(40) });
      }
      await this.page.evaluate((more) => (window.hurried = more), count + 1 < points.length);
    }
  }

  /** Two taps on one spot, with the options of `tapQuickly`. */
  async doubleTap(target, options) {
    const point = await this.middle(target);
    await this.tapQuickly([point, point], options);
  }

  /** Taps two points with two fingers, the second landing just before the first leaves. */
  async tapOverlapping(...points) {
    const [first, second] = points.map((point, id) => ({ ...point, id }));
    const start = Date.now() - 200;
    const send = (type, ms, ...touchPoints) =>
      this.#dispatch({ type, touchPoints, timestamp: (start + ms) / 1000 });
    await send("touchStart", 0, first);
    await this.page.evaluate(() => (window.hurried = true));
    await send("touchStart", 70, first, second);
    await send("touchEnd", 90, first);
    await send("touchEnd", 150);
    await this.page.evaluate(() => (window.hurried = false));
  }

  /** Rests a thumb at `point`, where it slides a little. Gives the other finger, and `lift`. */
  async restThumb(point) {
    const thumb = { x: point.x, y: point.y + 20, id: 9 };
    await this.touch("touchStart", { ...point, id: 9 });
    await this.touch("touchMove", thumb);
    const swipe = async ([first, ...rest]) => {
      await this.touch("touchStart", thumb, { ...first, id: 1 });
      for (const next of rest) await this.touch("touchMove", thumb, { ...next, id: 1 });
      await this.touch("touchEnd", { ...(rest.at(-1) ?? first), id: 1 });
    };
    const tap = async (target) => swipe([await this.middle(target)]);
    return { swipe, tap, lift: () => this.touch("touchEnd") };
  }

  /**
   * Flicks across `surface`, and at once taps a button. The events carry their own times, so the
   * finger leaves at speed however slow the machine is.
   */
  async flickThenTap(surface, name) {
    const [across, button] = [await surface.boundingBox(), await this.button(name).boundingBox()];
    const start = Date.now() / 1000;
    const send = (type, step, ...touchPoints) =>
      this.#dispatch({ type, touchPoints, timestamp: start + step * 0.008 });
    for (let step = 0; step <= 6; step++) {
      const x = across.x + across.width * (0.2 + step * 0.1);
      await send(step ? "touchMove" : "touchStart", step, { x, y: across.y + across.height * 0.4 });
    }
    await send("touchEnd", 7);
    await send("touchStart", 12, { x: button.x + 20, y: button.y + 20 });
    await send("touchEnd", 15);
  }

  async swipe([first, ...rest], end = "touchEnd") {
    await this.touch("touchStart", first);
    for (const point of rest) await this.touch("touchMove", point);
    if (end) await this.touch(end);
  }

  /** Sends the app to the background, or brings it back. */
  async setHidden(hidden) {
    await this.page.evaluate((hidden) => {
      const fake = (name, value) =>
        Object.defineProperty(document, name, { value, configurable: true });
      fake("hidden", hidden);
      fake("visibilityState", hidden ? "hidden" : "visible");
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Waits for animations that end, and for layout. */
  async settle() {
    await this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      const finite = document
        .getAnimations()
        .filter((animation) => animation.effect.getTiming().iterations !== Infinity);
      await Promise.allSettled(finite.map((animation) => animation.finished));
      await frame();
    });
  }
}

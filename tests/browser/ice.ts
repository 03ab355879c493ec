import { test as base, expect } from "./adjoin";

export { expect };

const BUTTONS = {
  move: /^Move/,
  survey: "Survey",
  clearSnow: "Clear snow",
  dig: "Dig",
  rescue: /^Rescue/,
  buildIgloo: "Build igloo",
  removeIgloo: "Remove igloo",
  eat: "Eat",
  assemble: "Assemble",
  mark: "Meet here",
  endTurn: "End turn",
};

const KEYS = {
  move: "m",
  survey: "s",
  clearSnow: "c",
  dig: "d",
  rescue: "r",
  buildIgloo: "i",
  removeIgloo: "i",
  eat: "f",
  assemble: "a",
  mark: "g",
  endTurn: "e",
};

export function team(size, people = size, difficulty = "easy") {
  const member = (_, seat) => ({
    role: seat % 2 ? "explorer" : "inuit",
    control: seat < people ? "person" : "computer",
  });
  return { team: Array.from({ length: size }, member), difficulty, tutorial: false };
}

/** The floe beside the start that `wanted` picks, if there is one. */
export function besideStart({ chart, floes }, wanted) {
  return chart.shapes[chart.start].neighbours.find((floe) => wanted(floes[floe]));
}

class Party {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.dock = app.page.getByRole("region", { name: "Actions" });
  }

  /** The latest frame that the page has been sent. */
  get frame() {
    const pushed = this.app.events.map(({ frame }) => frame);
    const frames = [...pushed, ...Object.values(this.app.replies)].filter((one) => one?.view);
    const { id } = this.app.replies.look;
    return frames.filter((frame) => frame.id === id).sort((a, b) => b.number - a.number)[0];
  }

  get scene() {
    return this.frame.view.scene;
  }

  get personsTurn() {
    return this.scene.team[this.scene.current].control === "person";
  }

  floe(floe) {
    return this.page.locator(`[data-floe="${floe}"]`);
  }

  /** The floe that an action concerns. */
  placeOf(act) {
    return act.floe ?? this.scene.team[act.swimmer ?? this.scene.current].floe;
  }

  /** Deals until the scene suits the test, then opens that game. */
  async start(setup, suits = () => true) {
    await this.app.call("ice_set_preferences", { changes: { introduced: true, pace: "quick" } });
    let frame;
    do frame = await this.app.call("ice_start", { setup, replace: true });
    while (!suits(frame.view.scene));
    await this.resume();
  }

  /** Opens the game last played, afresh. */
  async resume() {
    await this.app.restart();
    await this.app.tap(/^Continue/);
    await this.moved(() => this.app.tap("Resume"));
  }

  /** Does something, and waits for the game to answer. */
  async moved(work) {
    await expect(this.floe(0)).toBeAttached();
    const { number } = this.frame;
    await work();
    await expect.poll(() => this.frame.number, { intervals: [10] }).toBeGreaterThan(number);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Touches the floe that an action concerns, and then its button. */
  async touch(act) {
    const floe = this.placeOf(act);
    if ((await this.floe(floe).getAttribute("aria-current")) !== "true") await this.reach(floe);
    await this.moved(() => this.app.button(BUTTONS[act.kind], this.dock).first().tap());
  }

  /** Has the suggestion choose an action's floe, and then presses the action's key. */
  async type(act) {
    const { keyboard } = this.page;
    const answered = this.app.replies.ice_suggest;
    await keyboard.press("h");
    await expect
      .poll(() => this.app.replies.ice_suggest !== answered, { intervals: [10] })
      .toBe(true);
    await expect(this.floe(this.placeOf(act))).toHaveAttribute("aria-current", "true");
    await this.moved(() => keyboard.press(KEYS[act.kind]));
  }

  /** Drags a floe into the middle if it is out of reach, and taps it. */
  async reach(floe) {
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    await this.page.evaluate(() =>
      Promise.allSettled(
        document
          .querySelector(".gliding")
          ?.getAnimations()
          .map((a) => a.finished) ?? [],
      ),
    );
    const spot = async () => middle(await this.floe(floe).locator(".cell").boundingBox());
    const sea = await this.page.locator(".sea").boundingBox();
    const [from, to] = [await spot(), middle(sea)];
    if (
      Math.abs(from.x - to.x) > sea.width / 2 - 70 ||
      Math.abs(from.y - to.y) > sea.height / 2 - 20
    ) {
      await this.app.swipe([to, { x: 2 * to.x - from.x, y: 2 * to.y - from.y }]);
    }
    const { x, y } = await spot();
    await this.page.touchscreen.tap(x, y);
    await expect(this.floe(floe)).toHaveAttribute("aria-current", "true");
  }

  async skip() {
    // The computers may finish before the tap lands.
    await this.app
      .button("Skip")
      .tap({ timeout: 3000 })
      .catch(() => {});
    await this.awaitTurn();
  }

  /** Waits for a person's turn, or the end. */
  async awaitTurn() {
    const ready = () => this.personsTurn || this.frame.status.kind !== "playing";
    await expect.poll(ready, { intervals: [20], timeout: 60_000 }).toBe(true);
    await expect(this.app.button("Skip")).toBeHidden();
  }

  advice() {
    const { id, number } = this.frame;
    return this.app.call("ice_suggest", { turn: { id, number } });
  }
}

export const test = base.extend({ party: ({ app }, use) => use(new Party(app)) });

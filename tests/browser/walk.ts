// Finds every control that can be reached from a screen, by pressing them, and double-taps each.
import { expect } from "./adjoin";

/** Runs in the page. Time stands still but for `passTime`, so only a tap can change anything. */
function stopTime() {
  const [set, clear] = [setTimeout, clearTimeout];
  const waiting = new Map();
  window.setInterval = () => 0;
  window.setTimeout = (work, ms = 0) => {
    const id = set(ms < 100 ? work : () => {}, ms);
    if (ms >= 100) waiting.set(id, work);
    return id;
  };
  window.clearTimeout = (id) => (waiting.delete(id), clear(id));
  window.passTime = () => [...waiting].forEach(([id, work]) => waiting.delete(id) && work());

  const { invoke } = window.__TAURI_INTERNALS__;
  Object.assign(window, { sent: [], unanswered: 0 });
  window.__TAURI_INTERNALS__.invoke = (command, args) => {
    window.sent.push(command);
    window.unanswered++;
    return invoke(command, args).finally(() => window.unanswered--);
  };
}

/** Runs in the page. Once all is quiet, says what is there; or scrolls to the control `wanted`. */
async function survey(wanted) {
  const isBusy = () => window.unanswered > 0 || document.body.innerText.includes("Loading…");
  for (let before; before !== document.body.innerHTML || isBusy();) {
    before = isBusy() ? null : document.body.innerHTML;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const plain = (text) =>
    text
      .trim()
      .split("\n")[0]
      .replace(/[−-]?\d[\d,]*( points?)?/g, "#");
  const title = top.querySelector("h1, h2");
  const game = document.documentElement.dataset.game || "shell";
  // A play screen's title is for screen readers, and varies with the set-up.
  const screen = `${game}: ${title?.matches(".visually-hidden") ? "In play" : plain(title?.textContent ?? "")}`;
  const nameOf = (control) => {
    // The rows of a long list, like the floes of a field, are one control many times over.
    const list = control.closest("ul, ol, tbody");
    if (control.closest("svg")) return "a floe";
    if (list?.children.length > 3) return `a row of ${list.classList}`;
    const group = control.closest("[role=radiogroup]")?.firstElementChild.textContent;
    if (group)
      return `${plain(group)}: ${control.labels[0].textContent.trim().replace(/ \d+$/, "")}`;
    return plain(control.ariaLabel ?? control.innerText).split(". ")[0];
  };
  const controls = [...top.querySelectorAll("button, summary, [type=radio], [role=button]")]
    .filter((control) => !control.disabled && control.checkVisibility())
    .map((control) => [`${screen} > ${nameOf(control)}`, control]);

  if (wanted) {
    const control = controls.find(([key]) => key === wanted)?.[1];
    if (!control) throw new Error(`${wanted} isn't among ${controls.map(([key]) => key)}`);
    // A floe may be out of sight, where one of its fellows isn't.
    for (const [, one] of controls.filter(([key]) => key === wanted)) {
      if (!one.closest("svg")) one.scrollIntoView({ block: "center", inline: "nearest" });
      const { left, top, width, height } = one.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const repeats = one.matches('[data-repeats]:not([data-repeats="false"])');
      if (one.contains(document.elementFromPoint(x, y))) return { x, y, repeats };
    }
    throw new Error(`${wanted} is covered`);
  }
  const states = top.querySelectorAll(
    ":checked, [aria-checked=true], [aria-selected=true], [aria-current=true], [open]",
  );
  return {
    screen,
    controls: controls.map(([key]) => key),
    outcome: {
      sent: window.sent.join(),
      // A clock's tick may be due so soon that it isn't held back.
      text: document.body.innerText.replace(/\d+:\d\d/g, "#:#"),
      chosen: [...states].map((one) => [...top.querySelectorAll("*")].indexOf(one)),
    },
  };
}

/** Routes longer than this are given up for a fresh start. */
const MOST_STEPS = 5;

/** Leaves out each run of taps that ends among the controls where it began. */
function withoutDetours(trail) {
  return trail.reduce((kept, tap) => {
    const began = [...kept, tap].findIndex(({ from }) => from === tap.to);
    return began < 0 ? [...kept, tap] : kept.slice(0, began);
  }, []);
}

export class Walk {
  /** The controls that were double-tapped, and those that say they take a second tap. */
  tried = new Set();
  repeating = new Set();
  #app;
  #loading = 0;
  /** The taps since the app was opened, which lead to the same place if made again. */
  #trail = [];
  /** The trail to each control that is yet to be tried. */
  #untried = new Map();
  /** The screen that each control last led to. */
  #leads = new Map();

  constructor(app) {
    this.#app = app;
    app.page.on("request", () => this.#loading++);
    for (const end of ["requestfinished", "requestfailed"]) app.page.on(end, () => this.#loading--);
  }

  /** Tries each control that `wanted` accepts, from the screen that `enter` opens. */
  async everywhere(enter, wanted) {
    await this.#app.page.addInitScript(stopTime);
    // These come when they will, and only a tap may change the screen.
    for (const kind of ["frame", "progress", "dataChanged"]) this.#app.hold(kind);
    const reopen = await this.#app.checkpoint();
    const retrace = async (trail) => {
      await reopen();
      await enter();
      this.#trail = [];
      let here = await this.#wait();
      for (const { control } of trail) {
        if (here.controls.includes(control)) here = await this.#tap(control, here);
      }
      return here;
    };

    let here = await retrace([]);
    for (let steps = 0; ;) {
      for (const control of here.controls.filter(wanted)) {
        const known = this.tried.has(control) || this.repeating.has(control);
        const shorter = !(this.#untried.get(control)?.length <= this.#trail.length);
        if (!known && shorter) this.#untried.set(control, [...this.#trail]);
      }
      if (this.#untried.size === 0) return;
      // The way back is first on a screen, and is left for last.
      const next = here.controls.findLast((control) => this.#untried.has(control));
      const step = next ?? (steps++ < MOST_STEPS ? this.#towardsUntried(here) : undefined);
      if (next || !step) steps = 0;
      if (step) {
        here = await this.#tap(step, here);
        continue;
      }
      const [goal, trail] = [...this.#untried].at(-1);
      const reached = () => !this.#untried.has(goal) || here.controls.includes(goal);
      here = await retrace(withoutDetours(trail));
      if (!reached()) here = await retrace(trail);
      expect(reached(), `the way back to ${goal}`).toBe(true);
    }
  }

  /** The first tap of the shortest known way to another screen with an untried control. */
  #towardsUntried(here) {
    const screenOf = (control) => control.split(" > ")[0];
    const goals = [...this.#untried.keys()].map(screenOf);
    const seen = new Set([here.screen]);
    const ways = here.controls.map((control) => [control, control]);
    for (const [first, last] of ways) {
      const screen = this.#leads.get(last);
      if (screen === undefined || seen.has(screen)) continue;
      if (goals.includes(screen)) return first;
      seen.add(screen);
      for (const next of this.#leads.keys())
        if (screenOf(next) === screen) ways.push([first, next]);
    }
  }

  /** Taps a control. If it is untried, a second tap follows the first's reply, and changes nothing. */
  async #tap(control, from) {
    const { repeats, ...point } = await this.#app.page.evaluate(survey, control);
    const untried = this.#untried.delete(control);
    if (untried) (repeats ? this.repeating : this.tried).add(control);
    if (untried && !repeats) {
      let single;
      await this.#app.doubleTap(point, { between: async () => (single = await this.#look()) });
      expect.soft((await this.#look()).outcome, control).toEqual(single.outcome);
    } else await this.#app.tapQuickly([point]);
    const here = await this.#wait();
    this.#trail.push({ control, from: from.controls.join(), to: here.controls.join() });
    this.#leads.set(control, here.screen);
    return here;
  }

  /** Lets endings appear and messages go. */
  async #wait() {
    await this.#look();
    await this.#app.page.evaluate(() => window.passTime());
    return this.#look();
  }

  async #look() {
    for (;;) {
      const loaded = this.#loading === 0;
      const here = await this.#app.page.evaluate(survey);
      if (loaded && this.#loading === 0) return here;
    }
  }
}

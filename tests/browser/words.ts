// A player of Words, for the browser tests.
import { expect, SIZES, test as base } from "./adjoin";

export { expect };

export class Player {
  #prefers = false;

  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.tiles = app.page.getByRole("gridcell");
    this.current = app.page.getByRole("group", { name: "Current word" });
    this.played = app.page.getByRole("region", { name: "Words played" });
    this.score = app.page.locator(".score strong");
    this.rank = app.page.getByRole("group", { name: "Rank" });
    this.clock = app.page.getByRole("timer").locator("strong");
  }

  /** Sets what Play starts: Classic with English weights, but for `changes`. */
  async prefer(changes = {}) {
    const usual = { ruleSet: "classic", ...(await english(this.app)) };
    const all = this.#prefers ? changes : { ...usual, ...changes };
    this.#prefers = true;
    return this.app.call("words_set_preferences", { changes: all });
  }

  /** From the home screen to a board: two taps. */
  async start(changes = {}) {
    await this.prefer(changes);
    await this.app.open();
    await this.enter();
  }

  async enter() {
    await this.app.tap(/^Words/, "Play");
    await this.ready();
  }

  async ready() {
    await expect(this.tiles.first()).toBeVisible();
    await this.app.settle();
  }

  async letters() {
    const faces = await this.tiles.allTextContents();
    return faces.map((face) => face.trim()[0].toLowerCase()).join("");
  }

  /** Words on the board of at least `shortest` letters, with their paths; common ones first. */
  async words(shortest = 3) {
    const { words } = await this.app.call("words_solve", { letters: await this.letters() });
    return words.filter(({ word }) => word.length >= shortest);
  }

  /** The words that a Hunt asks for, shortest first, and the others on its board. */
  async hunted() {
    const all = await this.words(4);
    const targets = all.filter(({ common }) => common);
    targets.sort((one, other) => one.word.length - other.word.length);
    return { targets, others: all.filter(({ common }) => !common) };
  }

  async spell(path) {
    const faces = await this.tiles.allTextContents();
    return new RegExp(`^\\s*${path.map((tile) => faces[tile].trim()).join("")}\\s*$`, "i");
  }

  points(path) {
    return this.tiles.evaluateAll(
      (tiles, path) =>
        path.map((tile) => {
          const { x, y, width, height } = tiles[tile].getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        }),
      path,
    );
  }

  async drag(path, end) {
    await this.app.swipe(await this.points(path), end);
  }

  async tap(path) {
    for (const point of await this.points(path)) await this.app.swipe([point]);
  }

  async type(word) {
    await this.page.keyboard.type(word);
    await this.page.keyboard.press("Enter");
  }

  async expectPlayed(word) {
    await expect(this.played.getByRole("list").last()).toContainText(
      new RegExp(`(?<![a-z])${word} \\+`),
    );
  }

  async expectChosen(path) {
    const chosen = () =>
      this.page
        .getByRole("gridcell", { selected: true })
        .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.tile)));
    await expect.poll(chosen).toEqual([...path].sort((a, b) => a - b));
  }

  async quit() {
    await this.app.tap("Quit");
    await this.app.button("Quit", this.page.getByRole("dialog")).tap();
  }

  /** These buttons need no scrolling at any size, with text at 100% and 200%. */
  async expectInView(...names) {
    const size = this.page.viewportSize();
    for (const fontSize of ["200%", ""]) {
      await this.page.evaluate((to) => (document.documentElement.style.fontSize = to), fontSize);
      for (const viewport of [...SIZES, size]) {
        await this.page.setViewportSize(viewport);
        for (const name of names) {
          const at = `${name} at ${viewport.width} ${fontSize}`;
          await expect(this.app.button(name), at).toBeInViewport({ ratio: 0.99 });
        }
      }
    }
  }

  /** Puts a finished game in the records without the page, and gives its detail. */
  async record({ words = 3, changes = {} } = {}) {
    const { ruleSet } = await this.prefer(changes);
    const start = { kind: "preferred", ruleSet };
    let frame = await this.app.call("words_start", { start, replace: false });
    const letters = frame.view.grid.letters.map((tile) => tile[0]).join("");
    const solved = await this.app.call("words_solve", { letters });
    for (const { path } of solved.words.slice(0, words)) {
      frame = await this.app.call("words_submit", { turn: frame, path });
    }
    await this.app.call("quit", { id: frame.id });
    return this.app.call("words_detail", { id: frame.id });
  }
}

export const test = base.extend({ player: ({ app }, use) => use(new Player(app)) });

/** Sets the app's time and zone, as in "2027-03-10T23:00[-08:00]". */
export function setTime(app, time) {
  return app.call("test:set_time", { time });
}

/** The weights under which every board is rich in words. */
export async function english(app) {
  return { weights: await app.call("words_english_weights") };
}

// Checks of a screen as it stands: that it fits, can be tapped, and is accessible.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/system.js";
import { misfits } from "../fit";
import { Gestures } from "./gestures";

const AXE = readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8");

export const SIZES = [
  { width: 320, height: 480 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1280, height: 800 },
  { width: 2560, height: 1440 },
];

/**
 * The smallest and largest screens both ways up, and the usual ones between. The largest take most
 * of the time with no GPU, so they wait for a run that takes pictures.
 */
const FITTED = [...SIZES, { width: 480, height: 320 }, { width: 1440, height: 2560 }].filter(
  ({ width, height }) => process.env.SCREENSHOTS || width + height < 4000,
);

export class Inspection extends Gestures {
  /** Everything that `locator` matches is wholly inside the window, and nothing scrolls. */
  async expectToFit(locator) {
    await this.settle();
    const outside = await locator.evaluateAll((elements) => {
      const out = ({ left, top, right, bottom }) =>
        left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      const scrolls = ({ scrollWidth, scrollHeight }) =>
        scrollWidth > innerWidth || scrollHeight > innerHeight;
      return [
        ...(elements.length === 0 ? ["nothing matches"] : []),
        ...(scrolls(document.body) ? ["the page scrolls"] : []),
        ...elements.filter((one) => out(one.getBoundingClientRect())).map((one) => one.outerHTML),
      ];
    });
    expect(outside, JSON.stringify(this.page.viewportSize())).toEqual([]);
    await this.expectRoomToTap();
  }

  /**
   * Checks the screen as it stands: axe finds nothing in either theme, controls are large enough on
   * the smallest phone, and it fits every screen. With SCREENSHOTS set to a folder, it also saves
   * pictures there.
   */
  async inspect(name) {
    const { page } = this;
    const size = page.viewportSize();
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      // Again if need be, since a late reply may start a fade while axe reads the colours.
      await expect
        .poll(() => this.#violations(), { message: `${name}, ${colorScheme}`, timeout: 60_000 })
        .toEqual([]);
      for (const shot of process.env.SCREENSHOTS ? [0, 1, 2, 4].map((at) => SIZES[at]) : []) {
        await page.setViewportSize(shot);
        await this.#picture(`${name}-${shot.width}-${colorScheme}`);
      }
      await page.setViewportSize(size);
    }

    await page.setViewportSize(SIZES[0]);
    await this.expectRoomToTap();
    await page.setViewportSize(size);
    await this.expectToFitEveryScreen(name);
  }

  /** At every size, with text at 100% and 200%, the main action is in view and no text is cut off. */
  async expectToFitEveryScreen(name) {
    const { page } = this;
    const before = page.viewportSize();
    const found = [];
    for (const { width, height } of FITTED) {
      await page.setViewportSize({ width, height });
      for (const text of ["200%", ""]) {
        await page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
        await this.settle();
        const faults = await page.evaluate(misfits);
        found.push(...faults.map((fault) => `${width}×${height} ${text}: ${fault}`));
        const worthSeeing = faults.length > 0 || (text && width === 320);
        if (worthSeeing) await this.#picture(`${name}-${width}${text && "-large"}`);
      }
    }
    expect.soft(found, name).toEqual([]);
    await page.setViewportSize(before);
    await this.settle();
  }

  /** Every control is 44 px or more each way, the cells of a board aside. */
  async expectRoomToTap() {
    await this.settle();
    const small = await this.page
      .locator("button, input, select, textarea, summary")
      .evaluateAll((controls) =>
        controls.flatMap((control) => {
          const boxes = [control, ...(control.labels ?? [])].map((one) =>
            one.getBoundingClientRect(),
          );
          const side = Math.max(...boxes.map(({ width, height }) => Math.min(width, height)));
          return side > 0 && side < 43.5 ? [`${side} px: ${control.outerHTML.slice(0, 200)}`] : [];
        }),
      );
    expect.soft(small, JSON.stringify(this.page.viewportSize())).toEqual([]);
  }

  async #violations() {
    await this.settle();
    // Loading axe costs more than running it, so a page keeps its copy.
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
    return this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)]);
    });
  }

  async #picture(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await this.settle();
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}

// Makes every system's icons from icons/icon.svg.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setUp } from "./setup.js";
import { root, run } from "./system.js";

setUp([]);
const source = readFileSync(join(root, "icons/icon.svg"), "utf8");
const tray = /<rect id="tray".*\/>/;
const pieces = /<g id="pieces"[^]*<\/g>/;
const BLEED = '<rect x="-130" y="-130" width="1284" height="1284"';
const work = mkdtempSync(join(tmpdir(), "adjoin-icons-"));

/** @type {(svg: string, margin: number) => string} */
const framed = (svg, margin) =>
  svg.replace("0 0 1024 1024", `${-margin} ${-margin} ${1024 + 2 * margin} ${1024 + 2 * margin}`);

/**
 * Runs `tauri icon` on a drawing.
 * @param {string} name
 * @param {string} svg
 * @param {string[]} options
 * @returns {string} the folder of what it made
 */
function draw(name, svg, ...options) {
  const folder = join(work, name);
  writeFileSync(`${folder}.svg`, svg);
  run("npx", ["tauri", "icon", `${folder}.svg`, "--output", folder, ...options]);
  return folder;
}

/** @type {(folder: string, name: string, to: string) => void} */
const keep = (folder, name, to) => cpSync(join(folder, name), join(root, to), { recursive: true });

const desktop = draw("desktop", source);
for (const name of ["32x32.png", "64x64.png", "128x128.png", "icon.png", "icon.ico"]) {
  keep(desktop, name, `icons/${name}`);
}

// macOS leaves a wider margin, and iOS rounds the corners itself.
keep(draw("macos", framed(source, 75)), "icon.icns", "icons/icon.icns");
const square = source.replace(tray, '<rect width="1024" height="1024" fill="url(#night)"/>');
const ios = join(draw("ios", square), "ios");

// Imported only now, since `setUp` may just have installed it.
const { PNG } = await import("pngjs");
// The App Store refuses an icon with an alpha channel, even an opaque one.
const RGB = 2;
for (const name of readdirSync(ios)) {
  const picture = PNG.sync.read(readFileSync(join(ios, name)));
  writeFileSync(
    join(root, "icons/ios", name),
    PNG.sync.write(picture, { colorType: RGB, deflateStrategy: 0 }),
  );
}

keep(draw("web", source, "--png", "192"), "192x192.png", "icons/web-192.png");
keep(draw("apple", square, "--png", "180"), "180x180.png", "icons/web-apple.png");
// A browser may cut this one down to a circle of 4 parts in 5.
const bleeding = framed(square, 130).replace('<rect width="1024" height="1024"', BLEED);
keep(draw("maskable", bleeding, "--png", "512"), "512x512.png", "icons/web-maskable.png");

// A launcher may cut an adaptive icon down to a circle of 66 parts in 108.
const foreground = framed(source.replace(tray, ""), 260);
const monochrome = foreground.replace(pieces, (shapes) => {
  const stencil = shapes.replace(/<\w+ class="(solid|mark)".*/g, (shape, role) =>
    shape.replace(/#\w{6}/g, role === "solid" ? "#fff" : "#000"),
  );
  return `<mask id="cut">${stencil}</mask><rect width="1024" height="1024" mask="url(#cut)"/>`;
});
for (const [name, svg] of Object.entries({ foreground, monochrome })) {
  const to = `src-tauri/gen/android/app/src/main/res/mipmap-xxxhdpi/ic_launcher_${name}.png`;
  keep(draw(name, svg, "--png", "432"), "432x432.png", to);
}
rmSync(work, { recursive: true });

// How each of Adventure's worlds looks.

export const WORLD_LEVELS = 10;

export interface World {
  /** The symbol of its new block. */
  brings: string;
  /** Pale, so that dark ink reads on it. */
  sky: string;
  far: string;
  near: string;
  /** Under the blocks, and dark enough for white ink. */
  tray: string;
  /** SVG paths, 400 by 100: what is in the sky, then the land from far to near. */
  scenery: [string, string, string];
}

const repeat = (xs: number[], shape: (x: number, n: number) => string): string =>
  xs.map(shape).join("");
const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const spark = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
const fir = (x: number, y: number, size: number): string =>
  `M${x} ${y}l${size * 0.6} ${size}h${-size * 0.25}l${size * 0.45} ${size}V100H${x - size * 0.8}V${y + 2 * size}l${size * 0.45} ${-size}h${-size * 0.25}z`;
const house = (x: number, y: number, width: number): string =>
  `M${x} 100V${y}l${width / 2} -12l${width / 2} 12V100zM${x + width / 2 - 4} ${y + 6}v10h8v-10z`;

export const WORLDS: [World, ...World[]] = [
  {
    brings: "-",
    sky: "#e3f3cf",
    far: "#b9dd96",
    near: "#8cc56b",
    tray: "#263a2b",
    scenery: [
      spark(70, 18, 12) + spark(96, 32, 6) + spark(300, 16, 10) + spark(330, 28, 7),
      "M0 62Q60 30 130 58T270 52 400 48V100H0z",
      "M0 84Q90 56 190 80T400 72V100H0z",
    ],
  },
  {
    brings: "?",
    sky: "#d3eee2",
    far: "#9fd3bb",
    near: "#68b596",
    tray: "#173833",
    scenery: [
      disc(320, 18, 12),
      repeat([15, 60, 110, 150, 205, 250, 295, 345, 390], (x, n) => fir(x, 22 + (n % 3) * 9, 24)),
      repeat([35, 90, 180, 230, 315, 370], (x, n) => fir(x, 52 + (n % 2) * 10, 20)) +
        "M0 94H400V100H0z",
    ],
  },
  {
    brings: "A",
    sky: "#fdeec6",
    far: "#f5d389",
    near: "#e9b45c",
    tray: "#43301c",
    scenery: [
      disc(90, 24, 18),
      "M0 70Q80 52 170 68L240 22l52 40 26-20 36 26H400V100H0z",
      "M0 78Q70 62 140 84T290 80 400 86V100H0z",
    ],
  },
  {
    brings: "#",
    sky: "#eee2da",
    far: "#d3bfb2",
    near: "#b49c8c",
    tray: "#382e2c",
    scenery: [
      "M250 14h70v3h-22v24h-2V17h-26V70h-5V17h-15z",
      "M0 26h48l6 18h44l6 18h190l8-16h46l6-18h48V100H0z",
      "M0 66h34l8 16h92l10-12h26l10 14h140l8-14h72V100H0z",
    ],
  },
  {
    brings: "k",
    sky: "#dcf0fb",
    far: "#b3d8ef",
    near: "#8bbfe0",
    tray: "#1b3350",
    scenery: [
      repeat([30, 95, 170, 235, 300, 370], (x, n) => spark(x, 10 + (n % 3) * 9, 5)),
      "M0 70 50 28l34 30 46-44 60 56 44-30 30 20 56-40 80 52V100H0z",
      "M0 82l70-6 30 8 90-8 50 9 80-9 80 6V100H0z",
    ],
  },
  {
    brings: "q",
    sky: "#f8e1f1",
    far: "#e6b9e0",
    near: "#cd92d0",
    tray: "#3a2447",
    scenery: [
      "M130 70a70 62 0 0 1 140 0h-12a58 50 0 0 0-116 0z",
      repeat([0, 44, 92, 280, 322, 364], (x, n) => house(x, 40 + (n % 3) * 8, 38)),
      repeat([20, 70, 128, 176, 226, 300, 350], (x, n) => house(x, 70 + (n % 2) * 8, 42)),
    ],
  },
];

/** From 0. */
export const worldOf = (level: number): number => Math.floor((level - 1) / WORLD_LEVELS);
export const opensWorld = (level: number): boolean => level % WORLD_LEVELS === 1;

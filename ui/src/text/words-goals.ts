// What a game asks of the player: its ranks, a Hunt's words, and Rush's quest and run.
import type {
  Blank,
  Bonus,
  Goal,
  HuntSize,
  HuntView,
  Rank,
  Role,
  RushTile,
  Splash,
  Theme,
  WordsLeft,
} from "../bindings/words";
import { count, number } from "../kit/format";

export const ranks: Record<Rank, string> = {
  beginner: "Beginner",
  spotter: "Spotter",
  seeker: "Seeker",
  wordsmith: "Wordsmith",
  master: "Master",
  legend: "Legend",
};

/** The rank to aim for, and the points still needed. */
function next({ ladder, points, rank }: Goal): [name: string, points: number] | null {
  const rung = ladder[ladder.findIndex((rung) => rung.rank === rank) + 1];
  return rung ? [ranks[rung.rank], rung.points - points] : null;
}

export const goal = {
  rank: "Rank",
  top: "Top rank",
  next(of: Goal): string {
    if (of.pace) return "A Legend is quicker";
    const [name, points = 0] = next(of) ?? [];
    return name ? `${number(points)} to ${name}` : goal.top;
  },
  short(of: Goal): string {
    if (of.pace) return `Average ${of.pace} seconds a word to be a Legend`;
    const [name, points = 0] = next(of) ?? [];
    return name ? `${count(points, "point")} short of ${name}` : "There is no higher rank";
  },
  reached: (rank: Rank): string => `New rank: ${ranks[rank]}`,
  stars: ({ ladder, rank }: Goal): string =>
    "★".repeat(ladder.findIndex((rung) => rung.rank === rank)).padEnd(ladder.length - 1, "☆"),
};

const roles: Partial<Record<Role, string>> = {
  bonus: "Bonus word",
  theme: "Theme word",
  longWord: "The long word!",
};
const sizes: Record<Splash, string> = {
  small: "",
  medium: "Nice",
  large: "Great!",
  huge: "Brilliant!",
};

/** What is said of a word just found. Nothing, for an ordinary one. */
export function praise(role: Role, size: Splash, rare: boolean): string {
  return roles[role] ?? (rare && size !== "small" ? "Rare find!" : sizes[size]);
}

export const hunt = {
  pitch: "Find every word.\nNo clock.",
  size: "Size of Hunt",
  sizes: { small: "Small", medium: "Medium", large: "Large" } satisfies Record<HuntSize, string>,
  about: {
    small: ["3×3", "about 20 words"],
    medium: ["4×4", "about 40 words"],
    large: ["5×5", "about 70 words"],
  } satisfies Record<HuntSize, string[]>,
  aim: (total: number): string => `Find all ${count(total, "word")}`,
  howTo: "Join 4 or more touching letters. A tile's number is how many words start there.",
  flawless: "Finish briskly, with no hints, to be a Legend",
  stuck: "Stuck? The bulb gives a hint",
  found: "Found",
  outOf: (total: number): string => `/${number(total)}`,
  toGo: ({ found, total }: HuntView): string => `${count(total - found, "word")} to go.`,
  tally: (found: number, total: number): string =>
    found === total ? `All ${count(total, "word")}` : `${number(found)} of ${count(total, "word")}`,
  starts: (words: number): string => `starts ${count(words, "word")}`,
  letters: "Letters",
  left: "Left",
  leftOf: ({ count: left }: WordsLeft): string => (left ? `${number(left)} left` : "All found"),
  lengths: (rows: WordsLeft[]): string =>
    `Words left: ${rows.map((row) => `${row.count || "none"} of ${row.length} letters`).join(", ")}`,
  list: "Your words",
  hintFor: (length: number): string => `Hint at a word of ${length} letters`,
  hintCost: "Each letter that a hint shows takes a point off its word.",
  bonus: "Bonus",
  bonusWords: "Bonus words",
  hints: "Hints",
  quitBody: ({ found, total }: HuntView): string =>
    `It ends here, with ${hunt.tally(found, total)}, and you see the rest. To finish it another time, save and leave.`,
  bigger: (size: HuntSize): string => `Try a ${hunt.sizes[size].toLowerCase()} Hunt`,
  another: "New Hunt",
};

const themes: Record<Theme, string> = {
  animals: "Animals",
  birds: "Birds",
  body: "The body",
  clothes: "Clothes",
  colours: "Colours",
  drinks: "Drinks",
  feelings: "Feelings",
  food: "Food",
  home: "At home",
  jobs: "Jobs",
  landscape: "Landscape",
  music: "Music",
  plants: "Plants",
  sea: "The sea",
  sport: "Sport",
  tools: "Tools",
  travel: "Travel",
  weather: "Weather",
};

const bonuses: Record<Bonus, { tag: string; name: string }> = {
  doubleLetter: { tag: "2L", name: "double letter" },
  tripleLetter: { tag: "3L", name: "triple letter" },
  doubleWord: { tag: "2W", name: "double word" },
};

export const rush = {
  pitch: "Chase the bonuses.\nTwo minutes.",
  aim: (theme: Theme | null): string => (theme ? "Find the theme's words" : "Find the long word"),
  howTo: "Join 3 or more touching letters. Quick finds multiply your points.",
  quest: (theme: Theme | null): string => (theme ? themes[theme] : "Long word"),
  blank: ({ length, first }: Blank): string =>
    `${length} letters${first ? `, starting ${first.toUpperCase()}` : ""}`,
  isMissed: "missed",
  tag: (bonus: Bonus): string => bonuses[bonus].tag,
  tile: ({ value, bonus }: RushTile): string =>
    count(value, "point") + (bonus ? `, ${bonuses[bonus].name}` : ""),
  times: (multiplier: number): string => `×${multiplier}`,
  run: (words: number): string => (words ? `Run ${number(words)}` : "No run"),
  raised: (multiplier: number): string => `Run: points times ${multiplier}.`,
};

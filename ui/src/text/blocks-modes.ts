// Adventure, Endless, the daily board, boosts and medals.
import type {
  BlocksBoost,
  BlocksEvent,
  BlocksMapLevel,
  BlocksProgress,
  BlocksView,
} from "../bindings/blocks";
import { count, number } from "../kit/format";
import { colourName, nameOf } from "./blocks-names";

const worlds = [
  {
    name: "Firework Fields",
    brings: "Row and column blasts",
    lesson: "A blast destroys the row or column that it points along, and sets off specials there.",
  },
  {
    name: "The Wild Wood",
    brings: "Wild blocks",
    lesson: "A wild block joins any group that it touches, and carries it on to the other side.",
  },
  {
    name: "Golden Dunes",
    brings: "Multipliers",
    lesson: "A multiplier triples its group's score. Grow the group before you break it.",
  },
  {
    name: "The Old Quarry",
    brings: "Stone",
    lesson: "Stone joins no group. Only a special destroys it, so don't waste them.",
  },
  {
    name: "Frozen Lake",
    brings: "Ice",
    lesson: "A block in ice joins no group. Break a group beside it, and it thaws.",
  },
  {
    name: "Painted Town",
    brings: "Paint",
    lesson: "Tap paint to turn it, and the eight blocks around it, to its colour.",
  },
];

const MEDALS = ["bronze", "silver", "gold"];
const BOOSTS = { drop: "Drop", brush: "Brush" };

const stars = (won: number): string => `${number(won)} of 3 stars`;
const starsOf = (won: number, all: number): string => `${number(won)} of ${count(all, "star")}`;
const medal = (won: number): string =>
  ["No medal", "Bronze medal", "Silver medal", "Gold medal"][won] ?? "";
const tapsLeft = (taps: number): string => `${count(taps, "tap")} left`;

/** What is still to do, as an order. */
function task({ mission: { task }, wanted, of }: BlocksProgress): string {
  const more = wanted < of ? "more " : "";
  switch (task.kind) {
    case "quota":
      return `Break ${count(wanted, `${more}block`)}`;
    case "score":
      return `Score ${count(wanted, `${more}point`)}`;
    case "colour":
      return `Clear every ${colourName(task.colour)}: ${number(wanted)} left`;
    case "gems":
      return `Bring ${wanted === 1 ? "the gem" : count(wanted, "gem")} down`;
  }
}

function nextStar({ awards, assisted }: BlocksView): string {
  if (!awards) return "";
  if (assisted && awards.won === 2) return "The third star takes a game with no hint";
  const mark = awards.marks[awards.won];
  return mark === undefined ? "All three stars!" : `Next star at ${number(mark)}`;
}

function goal(view: BlocksView, progress: BlocksProgress): string {
  if (!view.met) return task(progress);
  if (!view.awards) return "Goal met";
  const mark =
    view.assisted && view.awards.won === 2 ? undefined : view.awards.marks[view.awards.won];
  return mark === undefined ? "Goal met" : `Goal met. Star at ${number(mark)}`;
}

export const text = {
  adventure: "Adventure",
  adventureDetail: (level: number, won: number): string =>
    won === 0 ? "Sixty levels in six worlds" : `Level ${level} · ${count(won, "star")}`,
  endless: "Endless",
  endlessDetail: "Every kind of block, ever harder",
  newRun: "New run",
  daily: "One puzzle, the same for everyone. You have one try, and no Undo.",
  worlds,
  /** The very first level may be a player's first sight of the game. */
  lesson: (world: number): string =>
    world === 0
      ? "Tap blocks that are joined to break them. A blast destroys the row or column that it points along."
      : (worlds[world]?.lesson ?? ""),
  map: "Map",
  again: "Replay",
  playLevel: (level: number, saved: boolean): string =>
    `${saved ? "Continue" : "Play"} level ${level}`,
  nextWorld: (world: number): string => `On to ${worlds[world]?.name}`,
  lastLevel: "That was the last level. Endless goes on from here.",
  onMap({ level, open, best }: BlocksMapLevel): string {
    if (best) return `Level ${level}, ${stars(best.stars)}, best ${count(best.score, "point")}`;
    return open ? `Level ${level}` : `Level ${level}, locked`;
  },
  stars,
  starsOf,
  nextStar,
  result: (score: number, best = score): string =>
    best > score ? `${count(score, "point")} · best ${number(best)}` : count(score, "point"),
  goal,
  tapsLeft,
  /** For a screen reader, after each tap. */
  standing(view: BlocksView, progress: BlocksProgress): string {
    const { taps } = progress.mission;
    return taps === null
      ? goal(view, progress)
      : `${goal(view, progress)}. ${tapsLeft(taps - view.taps)}`;
  },
  shortfall({ mission: { task }, wanted }: BlocksProgress): string {
    if (task.kind === "colour") return `${count(wanted, `${colourName(task.colour)} block`)} left`;
    if (task.kind === "gems") return `${count(wanted, "gem")} still up`;
    return `${count(wanted, task.kind === "score" ? "point" : "block")} short`;
  },
  spent: ({ progress, taps }: BlocksView): string =>
    progress?.mission.taps === taps ? "Out of taps" : "No groups left",
  mayWinMore: "The level is passed, and a boost may win you more.",
  giveUp: "End the run",
  happened(event: BlocksEvent): string {
    switch (event.kind) {
      case "burst":
        return `${count(event.blocks.length, "block")} for ${count(event.points, "point")}.`;
      case "thawed":
      case "painted":
        return `${count(event.blocks.length, "block")} ${event.kind}.`;
      case "collected":
        return `${count(event.blocks.length, "gem")} down.`;
      case "earned":
        return `You earned a ${BOOSTS[event.boosts.brush > 0 ? "brush" : "drop"]}.`;
      case "cleared":
        return "";
    }
  },
  boosts: {
    title: "Boosts",
    use: "Use a boost",
    button: (held: number): string => `Boosts, ${number(held)} held`,
    held: (boost: BlocksBoost["kind"], held: number): string =>
      `${BOOSTS[boost]}: ${number(held)} held`,
    about: {
      drop: "Takes one coloured block out. A group of 12 earns one.",
      brush: "Turns one block to another colour. A group of 18 earns one.",
    },
    drop: "Drop a block",
    brush: (colour: number): string => `Brush a block into a ${nameOf({ kind: "plain", colour })}`,
    putBack: "Put the boost back",
    aim: (boost: BlocksBoost): string =>
      boost.kind === "drop"
        ? "Tap a block to drop"
        : `Tap a block to turn ${colourName(boost.colour)}`,
    missed: "It won't work on that one",
  },
  medal,
  /** What the medal went by, and what the next would take. */
  medalDetail({ awards }: BlocksView): string {
    if (!awards) return "";
    const { won, points, marks } = awards;
    const next = marks[won] === undefined ? "" : ` · ${MEDALS[won]} at ${number(marks[won])}`;
    return `${won > 0 ? `${medal(won)}: ` : ""}${number(points)} from groups${next}`;
  },
  sameBoard: "Same board",
  share: {
    adventure: {
      title: "Share this level",
      body: "Whoever opens this can play the level at once.",
    },
    endless: { title: "Share this run", body: "Whoever opens this gets the same levels." },
    result: ({ level, score, awards }: BlocksView): string =>
      `Destructo-Block ${awards ? "Adventure" : "Endless"}, level ${level}: ${count(score, "point")}` +
      (awards ? ` ${"★".repeat(awards.won)}${"☆".repeat(3 - awards.won)}` : ""),
  },
};

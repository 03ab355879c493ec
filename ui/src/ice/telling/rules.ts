// The rules, as their screen sets them out.
import { t } from "../../text";

interface Section {
  title: string;
  paragraphs?: string[];
  terms?: [string, string][];
}

type Action =
  | "move"
  | "survey"
  | "clearSnow"
  | "dig"
  | "buildIgloo"
  | "removeIgloo"
  | "eat"
  | "assemble"
  | "mark"
  | "undo";

const actions = (...kinds: Action[]): [string, string][] =>
  kinds.map((kind) => [t(`ice-act-${kind}`), t(`ice-term-${kind}`)]);

export const rules = (): Section[] => [
  { title: t("ice-rules-aim-title"), paragraphs: [t("ice-rules-aim-1"), t("ice-rules-aim-2")] },
  {
    title: t("ice-rules-team-title"),
    terms: [
      [t("ice-role-inuit"), t("ice-term-inuit")],
      [t("ice-role-explorer"), t("ice-term-explorer")],
      [t("ice-term-computers-name"), t("ice-term-computers")],
    ],
  },
  {
    title: t("ice-rules-actions-title"),
    paragraphs: [t("ice-rules-actions-1")],
    terms: [
      ...actions("move", "survey", "clearSnow", "dig", "buildIgloo", "removeIgloo"),
      [t("ice-term-rescue-name"), t("ice-term-rescue")],
      ...actions("eat", "assemble", "mark", "undo"),
    ],
  },
  {
    title: t("ice-rules-water-title"),
    paragraphs: [t("ice-rules-water-1"), t("ice-rules-water-2"), t("ice-rules-water-3")],
  },
  { title: t("ice-rules-blizzards-title"), paragraphs: [t("ice-rules-blizzards-1")] },
  {
    title: t("ice-rules-harder-title"),
    terms: [
      [t("ice-thin-walls"), t("ice-term-walls")],
      [t("ice-polar-night"), t("ice-term-night")],
      [t("ice-term-blind-name"), t("ice-term-blind")],
    ],
  },
  {
    title: t("ice-rules-ways-title"),
    terms: [
      [t("ice-free-play"), t("ice-term-free")],
      [t("ice-expeditions"), t("ice-term-expeditions")],
      [t("ice-daily-field"), t("ice-term-daily")],
    ],
  },
  {
    title: t("ice-keys-title"),
    terms: [
      [t("ice-keys-arrows"), t("ice-key-choose")],
      [t("ice-keys-enter"), t("ice-key-enter")],
      ["M, S", t("ice-key-move")],
      ["C, D, I", t("ice-key-work")],
      ["R, F, A", t("ice-key-help")],
      ["G", t("ice-key-gather")],
      ["E, U, H", t("ice-key-turn")],
      ["K, L, P", t("ice-key-skip")],
      [t("ice-keys-log"), t("ice-key-log")],
      ["+, −", t("ice-key-zoom")],
    ],
  },
];

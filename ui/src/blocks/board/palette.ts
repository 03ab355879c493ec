// Each colour has its own shape, so that none is told apart by hue alone.

export interface Paint {
  face: string;
  shine: string;
  edge: string;
  /** The shape's colour, dark enough to read on the face. */
  mark: string;
  /** An SVG path in a square of 100. */
  shape: string;
}

export const PAINTS = [
  {
    face: "#f8644f",
    shine: "#fba295",
    edge: "#b93a2b",
    mark: "#701a12",
    shape: "M50 30a20 20 0 1 0 .01 0z",
  },
  {
    face: "#ffcd42",
    shine: "#ffe18e",
    edge: "#c9900f",
    mark: "#7d5200",
    shape: "M50 29 72 68H28z",
  },
  {
    face: "#4f94ff",
    shine: "#95bfff",
    edge: "#2b5cc2",
    mark: "#102c6e",
    shape: "M50 26 70 50 50 74 30 50z",
  },
  {
    face: "#35c48a",
    shine: "#86dcb9",
    edge: "#1a8559",
    mark: "#094a30",
    shape: "M33 33h34v34H33z",
  },
  {
    face: "#dfb0ff",
    shine: "#ecd0ff",
    edge: "#9c68cc",
    mark: "#582a85",
    shape: "M50 27l7 16 17.5 1.5L61.3 56l4 17L50 64l-15.3 9 4-17-13.2-11.5L43 43z",
  },
  {
    face: "#7a8499",
    shine: "#afb5c2",
    edge: "#4c5468",
    mark: "#ffffff",
    shape: "M45 29h10v16h16v10H55v16H45V55H29V45h16z",
  },
] as const satisfies Paint[];

/** The tile under a special. */
export const SPECIAL: Paint = {
  face: "#fffaf0",
  shine: "#fffcf6",
  edge: "#c2b596",
  mark: "#20242e",
  shape: "",
};

export function paintOf(colour: number): Paint {
  return PAINTS[colour] ?? SPECIAL;
}

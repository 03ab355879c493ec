// What the shell says of Ice Field before loading it.
export const card = {
  title: "Ice Field",
  tagline: "Find the flare gun together",
  results: "Results",
  headlines: {
    won: "Won",
    lost: "Lost",
    fewest: "Fewest rounds",
    watched: "Watched",
    medals: "Medals",
  },
  round: (round: number): string => `round ${round}`,
};

export const guide = {
  example: "Quiet: Qu, I, E, then down to T",
  sections: [
    {
      title: "Make words",
      points: [
        "Each letter must touch the one before it: sideways, up, down or diagonally. Blue tiles show where you can go next.",
        "A word can't use a tile twice, and counts once a board.",
        "Qu is one tile, and counts as two letters.",
        "A refused word costs nothing, so try anything.",
      ],
    },
    {
      title: "Four ways to enter one",
      points: [
        "Drag across the letters and let go. Drag backwards to take one back.",
        "Tap or click each letter, then Submit. Tap the last one again to take it back.",
        "Type, then press Enter. Backspace takes back a letter, and Escape the word. Arrow keys and Space pick tiles too.",
        "Glide, with a mouse: click the first letter, move over the rest, and click the last. It is on in WordCube, and a setting elsewhere.",
      ],
    },
    {
      title: "Three rule sets",
      points: [
        "Classic: a point a letter, against the clock. A re-roll deals a new board for 5 points, while the clock runs on.",
        "Big Dice: no clock. Find the everyday words on a roll of 25 dice, and quit when you've had enough.",
        "WordCube: the same dice, two minutes, and words of four letters or more.",
      ],
    },
  ],
  scoring: {
    title: "Points in Big Dice and WordCube",
    letters: "Letters",
    points: "Points",
    rows: [
      ["2", 0],
      ["3–4", 1],
      ["5", 2],
      ["6", 3],
      ["7", 5],
      ["8+", 11],
    ] as const,
  },
};

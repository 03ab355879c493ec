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
      title: "Hunt",
      points: [
        "Find every common word of four letters or more. There is no clock: leave when you like, and come back.",
        "The number on a tile is how many of the words left can start there. A tile fades when none of them needs it.",
        "One long word is always hidden. Rarer words are a bonus of 2 points, and are never needed.",
        "A word scores a point a letter. A hint shows a word's first tile, then the next, for a point each.",
      ],
    },
    {
      title: "Rush",
      points: [
        "Two minutes, and words of three letters or more. A word scores the numbers on its tiles, and 5 for each letter after the fourth.",
        "2L and 3L double and triple a letter, and 2W doubles the word.",
        "Each board hides words on a theme, worth 20 points and 5 seconds each, or one long word, worth 50 points and 15 seconds.",
        "Find each word within 8 seconds of the last to build a run: points double from its third word, and triple from its seventh.",
      ],
    },
    {
      title: "Ranks",
      points: [
        "Every game climbs from Beginner through Spotter, Seeker, Wordsmith and Master to Legend.",
        "The steps are set for each board and clock, so a poor board is no excuse and a rich one no gift.",
      ],
    },
    {
      title: "Four ways to enter a word",
      points: [
        "Drag across the letters and let go. Drag backwards to take one back.",
        "Tap or click each letter, then Submit. Tap the last one again to take it back.",
        "Type, then press Enter. Backspace takes back a letter, and Escape the word. Arrow keys and Space pick tiles too.",
        "Glide, with a mouse: click the first letter, move over the rest, and click the last. It is on in WordCube, and a setting elsewhere.",
      ],
    },
    {
      title: "Three more rule sets",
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

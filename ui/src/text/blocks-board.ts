// The words that are drawn on the board. Its painter's thread loads no others.
export const text = { tripled: "×3" };

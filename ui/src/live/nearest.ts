/** At most `most` rows, in order: the first ones, but with the player's own in place of the last. */
export function nearest<Row extends { id: number }>(rows: Row[], you: number, most: number): Row[] {
  const own = rows.slice(most).filter(({ id }) => id === you);
  return [...rows.slice(0, most - own.length), ...own];
}

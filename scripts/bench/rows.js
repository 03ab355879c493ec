// Puts a benchmark's figures into Markdown tables.

/** @type {(line: string) => string[]} */
const cellsOf = (line) =>
  /^\| .*\|$/.test(line)
    ? line
        .slice(1, -1)
        .split("|")
        .map((cell) => cell.trim())
    : [];

/**
 * Each printed row replaces the one whose first cell is the same. Cells past its last, such as an
 * aim, stay. A row that has no one place is an error, so that no figure goes stale unnoticed.
 * @param {string[]} pages
 * @param {string[]} printed
 * @returns {string[]} the pages
 */
export function withRows(pages, printed) {
  const texts = pages.map((page) => page.split("\n"));
  const isHeading = (/** @type {number} */ index) => printed[index + 1]?.startsWith("|-");
  const rows = printed.map(cellsOf).filter((cells, index) => cells.length > 0 && !isHeading(index));
  if (rows.length === 0) throw new Error("The benchmark printed no figures.");
  for (const cells of rows) {
    const places = texts.flatMap((lines) =>
      lines.flatMap((line, at) => (cellsOf(line)[0] === cells[0] ? [{ lines, line, at }] : [])),
    );
    const [place] = places;
    if (!place || places.length > 1) {
      throw new Error(`The docs have ${places.length} rows called "${cells[0]}".`);
    }
    const kept = cellsOf(place.line).slice(cells.length);
    place.lines[place.at] = `| ${[...cells, ...kept].join(" | ")} |`;
  }
  return texts.map((lines) => lines.join("\n"));
}

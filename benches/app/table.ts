// Gathers the benchmarks' rows, and prints them as one Markdown table.
import { test } from "@playwright/test";
import { cpus, loadavg } from "node:os";

export function row(measure, adjoin, baseline = "", aim = "") {
  const description = `| ${[measure, adjoin, baseline, aim].join(" | ")} |`;
  test.info().annotations.push({ type: "row", description });
}

export function ratioRow(measure, adjoin, baseline, unit, aim) {
  const [ours, theirs] = [adjoin, baseline].map((value) => `${value.toFixed(0)} ${unit}`);
  row(measure, `${ours} (${(adjoin / baseline).toFixed(2)}×)`, theirs, aim);
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** "6 / 8 ms": the times at each of `shares`. */
export function quantiles(times, ...shares) {
  return `${shares.map((share) => quantile(times, share)?.toFixed(0) ?? "none").join(" / ")} ms`;
}

export default class Table {
  #rows = ["| Measure | Adjoin | Baseline | Aim |", "|---|---|---|---|"];

  onTestEnd({ title }, { status, errors, annotations }) {
    console.log(`${status}: ${title}`);
    errors.forEach((error) => this.onError(error));
    this.#rows.push(...annotations.map(({ description }) => description));
  }

  onError(error) {
    console.error(error.stack ?? error.message);
  }

  onEnd() {
    const machine = `${cpus().length} cores of ${cpus()[0].model}`;
    console.log(`\n${this.#rows.join("\n")}\n\nOn ${machine}; load ${loadavg()[1].toFixed(1)}.`);
  }
}

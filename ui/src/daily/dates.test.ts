import { expect, test } from "vitest";
import { addDays, monthOf, weeksOf } from "./dates";

test("days and months run over the ends of months and years", () => {
  expect([addDays("2028-02-28", 1), addDays("2027-01-01", -1)]).toEqual([
    "2028-02-29",
    "2026-12-31",
  ]);
  expect([monthOf("2027-01-31", 1), monthOf("2027-01-31", -1)]).toEqual([
    "2027-02-01",
    "2026-12-01",
  ]);
});

test("a month takes four to six weeks, from Monday", () => {
  const ends = (day: string) => weeksOf(day).map((week) => week[0]);
  expect(ends("2027-02-14")).toEqual(["2027-02-01", "2027-02-08", "2027-02-15", "2027-02-22"]);
  expect(ends("2027-08-01")).toHaveLength(6);
  expect(ends("2027-08-01")[0]).toBe("2027-07-26");
});

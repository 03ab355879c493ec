import { describe, expect, test } from "vitest";
import { areas, languages, source } from "../../../scripts/messages/catalogue.js";
import { problems, problemsIn, strayKeys } from "../../../scripts/messages/problems.js";
import { Usage } from "../../../scripts/messages/usage.js";
import { t } from ".";
import { bestOf, LANGUAGES, localeOf } from "./languages";

test("each language has a folder, and each folder a name", () => {
  expect(languages()).toEqual(Object.keys(LANGUAGES).sort());
});

test.each(Object.keys(LANGUAGES))("%s has every message, well formed", (language) => {
  expect(problems(language)).toEqual([]);
});

test("every English message is used, and is in one area", () => {
  expect(strayKeys()).toEqual([]);
});

test("every translation begins by saying who made it", () => {
  const unsigned = languages()
    .filter((language) => language !== "en")
    .flatMap((language) => areas(language).map((area) => [language, area]))
    .filter(([language, area]) => !/^#.*translated/i.test(source(language, area)));
  expect(unsigned).toEqual([]);
});

describe("the check finds", () => {
  const select = (name, ...variants) => `a-b = { $${name} ->\n  ${variants.join("\n  ")}\n  }\n`;
  const counted = select("n", "[one] { $n } word", "*[other] { $n } words");
  const chosen = select("size", "[small] Small", "*[large] Large");

  test.each([
    ["fr", "", counted, "a-b is missing"],
    ["fr", "a-b = B\na-c = C", "a-b = B", "a-c isn't in English"],
    ["fr", "a-b = B\na-b = C", "a-b = B", "a-b is repeated"],
    ["fr", "a-b = { $n", "", "malformed: a-b = { $n"],
    ["fr", "a-b = { $m }", "a-b = B", "a-b isn't given $m"],
    ["fr", "a-b = mots", counted, "a-b leaves out $n"],
    ["fr", "a-b = { -game }", "a-b = B", "a-b can't refer to game"],
    ["ru", select("n", "[one] { $n }", "*[many] { $n }"), counted, "a-b has no [few]"],
    ["de", select("n", "[one] 1", "[few] 2", "*[other] { $n }"), counted, "a-b never uses [few]"],
    [
      "fr",
      select("n", "[one] un", "*[other] { $n }"),
      counted,
      "a-b must show $n in [one], which is also for 0",
    ],
    ["fr", select("size", "*[small] Petit"), chosen, "a-b has no [large]"],
    ["fr", select("size", "[petit] Petit", "*[other] Grand"), chosen, "a-b never uses [petit]"],
    ["ru", select("name", "*[Otto] Отто"), "a-b = { $name }", "a-b has no [other]"],
  ])("%s %j", (language, text, english, problem) => {
    expect(problemsIn(language, text, english)).toEqual([problem]);
  });
});

test("a key is seen in any quotes, and a template names all that it could make", () => {
  const code = 't("app-back") t(\'app-close\') t(`error-storage-${reason}`) "app-nothing"';
  const keys = new Usage().keysIn(code);
  expect(keys.slice(0, 3)).toEqual(["app-back", "app-close", "error-storage-diskFull"]);
  expect(keys).toHaveLength(8);
});

test("numbers choose their forms, and have separators and a true minus", () => {
  const points = [1, -1, 1204].map((count) => t("words-points", { count }));
  expect(points).toEqual(["1 point", "−1 point", "1,204 points"]);
  const places = [1, 12, 22, 103].map((rank) => t("app-ordinal", { rank }));
  expect(places).toEqual(["1st", "12th", "22nd", "103rd"]);
});

test("the screens take the first language that they have, with the device's region", () => {
  expect(bestOf([null, "ja", "pt-PT", "en"])).toBe("pt");
  expect(bestOf(["", "constructor", "zh-Hant"])).toBe("en");
  expect([localeOf("fr", ["en-GB", "fr-CA"]), localeOf("de", ["en-GB"])]).toEqual(["fr-CA", "de"]);
});

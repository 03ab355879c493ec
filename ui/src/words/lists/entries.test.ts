import { describe, expect, test } from "vitest";
import { read } from "./entries";
import { expand } from "./files";
import { encodingOf } from "./hunspell";

const WORDS = ["because", "friend", "été", "school"];

describe("a list is read as people keep it", () => {
  const forms = {
    "one a line": "because\nfriend\nété\nschool",
    "from Windows": "\ufeffbecause \r\n\r\nfriend\r\n\u00a0été\r\nschool\r\n",
    "on one line": "because, friend, été, school.",
    spaced: "because friend\nété school",
    "after a label": "Week 3: because, friend, été, school",
    "under a title": "Week 3:\n# easy\nbecause\nfriend # hard\nété\nschool",
    numbered: "1. because\n2) friend\n3\tété\n4.school",
    "numbered across": "1. because 2. friend\n3. été 4. school",
    bulleted: "• because\n- friend\n* **été**\n☐ school",
    "with meanings":
      "because - for a reason, or cause\nfriend: a pal\nété (n.) summer\nschool = a place",
    "with articles":
      "because - parce que\nthe friend - l'ami\nl’été - summer\na school - une école",
    "with articles in a column": "Word;Meaning\nbecause;weil\nder friend;x\nl'été;y\nschool;z",
    "with counts": "because 120\nfriend 44\nété 3\nschool 1",
    "with translations": "because;parce que\nfriend;ami\nété;summer\nschool;école",
    "in a block": "because\tfriend\tété\nschool\t\t",
    "under a heading": "Words\nbecause\nfriend\nété\nschool",
    "in a column":
      'sep=,\nClass 4,,\nNo,Meaning,Word\n1,"why, ""so""",because\n,"pal,\r\nor mate",friend\n3,,"été"\n4,,school\n,,',
    "in a column in lower case": "count;word\n1;because\n2;friend\n3;été\n4;school",
    "in a Markdown table":
      "| Word | Use |\n|---|---|\n| because | a |\n| friend | b |\n| été | c |\n| school | d |",
    quoted: "'because', 'friend', “été”, \"school\"",
    "in JSON": JSON.stringify({ words: WORDS }),
    "in JSON records": JSON.stringify(WORDS.map((word) => ({ id: 1, word }))),
    "as JSON keys": JSON.stringify(Object.fromEntries(WORDS.map((word) => [word, 1]))),
  };
  test.each(Object.entries(forms))("%s", (_, text) => expect(read(text).entries).toEqual(WORDS));

  test("a tournament's definitions are not words", () => {
    expect(read("AA rough lava [n -S]\nAAH to exclaim, loudly [v]").entries).toEqual(["AA", "AAH"]);
  });

  test("what is no word is passed on, for the report to name", () => {
    const entries = ["word", "a lot", "ice cream", "'tis", "caf\ufffd", "mp3", "tea"];
    expect(read(entries.join("\n"))).toEqual({ entries, take: null });
  });

  test("where lines could be read two ways, the player can choose", () => {
    expect(read("cat,dog\nhen,fox")).toEqual({ entries: ["cat", "hen"], take: "first" });
    expect(read("cat,dog\nhen,fox", "all").entries).toEqual(["cat", "dog", "hen", "fox"]);
    expect(read("cat small pet\nhen a bird", "first").entries).toEqual(["cat", "hen"]);
  });
});

describe("a Hunspell dictionary", () => {
  const wordsOf = async (dic: string, aff: string): Promise<unknown> => {
    const picked = await expand(dic, aff.replaceAll("; ", "\n"));
    return "words" in picked ? picked.words.sort().join(" ") : picked;
  };

  test("has the forms that its affixes make", async () => {
    const aff =
      "NEEDAFFIX x; ONLYINCOMPOUND c; PFX U Y 1; PFX U 0 un .; PFX L Y 1; PFX L 0 l' .; " +
      "SFX D Y 2; SFX D y ied [^aeiou]y; SFX D 0 ed [aeiou]y; SFX R N 1; SFX R 0 er/S .; " +
      "SFX S Y 1; SFX S 0 s .";
    expect(await wordsOf("4\ntry/DUL po:verb\nplay/DR\nscissor/xS\nth/c", aff)).toBe(
      "play played player players scissors tried try untried untry",
    );
    expect(await wordsOf("gos/!\ngo/S", `FORBIDDENWORD !; ${aff}`)).toBe("go");
    expect(await wordsOf("1\ntry/DU", "")).toBe("try");
  });

  test("may have long, numbered or aliased flags, and its own encoding", async () => {
    const rule = (flag: string): string => `SFX ${flag} Y 1; SFX ${flag} 0 s .`;
    expect(await wordsOf("cat/AaBb", `FLAG long; ${rule("Bb")}`)).toBe("cat cats");
    expect(await wordsOf("cat/1,12", `FLAG num; ${rule("12")}`)).toBe("cat cats");
    expect(await wordsOf("cat/2", `AF 2; AF A; AF AB; ${rule("B")}`)).toBe("cat cats");
    expect(encodingOf("# SET no\nSET microsoft-cp1251\n")).toBe("windows-1251");
  });

  test("is refused if its forms have no end", async () => {
    const letters = (number: number): string =>
      String(number).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
    const rules = Array.from(
      { length: 800 },
      (_, number) => `SFX A 0 ${letters(1000 + number)}/A .`,
    );
    const refused = await wordsOf("cat/A", `SFX A Y 800; ${rules.join("; ")}`);
    expect(refused).toEqual({ refusal: "tooManyForms" });
  });
});

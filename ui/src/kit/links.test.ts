import { describe, expect, test } from "vitest";
import { appLink, codeIn, linkIn, webLink } from "./links";

const CHALLENGE = "ADJ1-0A2BC-DE3FG-H4JKM-N5P";
const PUZZLE = "2H4D-2PF0-4QDG";
const SITE = "https://games.example/adjoin";

/** What becomes of a link on its way to a friend. */
const DELIVERIES: Record<string, (link: string) => string> = {
  untouched: (link) => link,
  "at a sentence's end": (link) => `I scored 41 on 2026-03-01. Beat it: ${link}. Good luck!`,
  "before a dash": (link) => `${link} - have a go`,
  "before a long dash": (link) => `${link}—Have a go`,
  "in brackets": (link) => `(see <${link}>),`,
  "in Markdown": (link) => `[play](${link}) _${link}_`,
  "in quotation marks": (link) => `“${link}”…`,
  "above more lines": (link) => `Look\n${link}\nI got 41`,
  "with tracking added": (link) => `${link}?utm_source=chat&id=A1`,
  encoded: encodeURIComponent,
  "in two redirects": (link) =>
    `https://a.example/?u=${encodeURIComponent(`https://b.example/?q=${encodeURIComponent(link)}&h=1`)}`,
  "beside a stray percent sign": (link) => `100% of %e2 ${link}`,
  "with hyphens that don't break": (link) => link.replaceAll("-", "\u2011"),
  "with invisible breaks": (link) => link.replaceAll("-", "-\u200b"),
  "wrapped after a dash": (link) => link.replace(/-(?=[^-]*$)/, "-\r\n> "),
  "wrapped before a dash": (link) => link.replace(/-(?=[^-]*$)/, "\n-"),
};

describe.each(Object.entries(DELIVERIES))("a link %s", (_, deliver) => {
  test.each([{ code: CHALLENGE }, { code: PUZZLE }, { game: "ice", day: "2026-02-28" }])(
    "opens %o",
    (target) => {
      for (const link of [webLink(SITE, target), appLink(target)]) {
        expect(linkIn(deliver(link))).toEqual(target);
        if (target.code) expect(codeIn(deliver(link))).toBe(target.code);
      }
    },
  );
});

test("links have the documented form", () => {
  for (const site of [SITE, `${SITE}/`]) {
    expect(webLink(site, { code: PUZZLE })).toBe(`${SITE}/#/c/${PUZZLE}`);
  }
  expect(appLink({ game: "words", day: "2026-02-28" })).toBe("adjoin://d/words/2026-02-28");
});

test("a cut link is still a link, and holds what is left", () => {
  expect(linkIn(`${SITE}/#/c/ADJ1-0A…`)).toEqual({ code: "ADJ1-0A" });
  expect(linkIn(`${SITE}/#/c`)).toEqual({ code: "" });
  expect(linkIn(`${SITE}/#/d/wor`)).toEqual({ game: "wor", day: "" });
  expect(linkIn(`#/c/${"A".repeat(1e6)}`)).toEqual({ code: "A".repeat(2100) });
});

test.each([SITE, `${SITE}/#/data`, "#/challenge", "tagged #c", ""])("%j is no link", (text) => {
  expect(linkIn(text)).toBeNull();
});

test("a bare code is picked out of a message", () => {
  expect(codeIn(` ${PUZZLE}\n`)).toBe(PUZZLE);
  expect(codeIn(`Cleared on 2026-02-28, 3 left\n${PUZZLE}`)).toBe(PUZZLE);
  expect(codeIn(`Try ${PUZZLE}! I got 500.`)).toBe(PUZZLE);
});

test.each([
  "2h4d 2pf0 4qdg",
  "ADJ1-0A2BC-DE3 FG-H4JKM-N5P",
  "ADJ1-0A2BC-DE3FG-H4JKM-N\n5P",
  "hello",
])("%j is left whole for the core", (text) => expect(codeIn(text)).toBe(text));

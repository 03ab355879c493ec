// Links to a challenge, a puzzle or a day's board: `…/#/c/CODE` and `…/#/d/GAME/YYYY-MM-DD`,
// which ends in `/fr` for a board of French words.
// What follows the `#` reaches no server. After `adjoin:/`, the same path opens the installed app.

export type Target = { code: string } | { game: string; day: string; language?: string };

/** Longer than any code or day. */
const LONGEST = 2100;

export function pathOf(target: Target): string {
  if ("code" in target) return `/c/${target.code}`;
  const { game, day, language = "en" } = target;
  return `/d/${game}/${day}${language === "en" ? "" : `/${language}`}`;
}

/** `site` is the address of the web build. */
export function webLink(site: string, target: Target): string {
  return `${site.replace(/\/?$/, "/")}#${pathOf(target)}`;
}

export function appLink(target: Target): string {
  return `adjoin:/${pathOf(target)}`;
}

const LINK =
  /(?:#\/?|adjoin:\/*)(?:c(?![\w-])\/?([a-z\d-]*)|d(?![\w-])\/?([a-z]*)\/?([\d-]*)(?:\/([a-z]{1,3})\b)?)/i;

/** The first link in `text`. What it holds is not checked, and is empty if it was cut off. */
export function linkIn(text: string): Target | null {
  const [found, code, game = "", day = "", language] = LINK.exec(repaired(text)) ?? [];
  // "#c" alone is a hashtag.
  if (!found?.includes("/")) return null;
  const tidy = (part: string): string => part.slice(0, LONGEST).replace(/-+$/, "");
  if (code !== undefined) return { code: tidy(code) };
  return { game: game.toLowerCase(), day: tidy(day), language: language?.toLowerCase() };
}

/** The code in a link or a message. Any other text comes back as it is, for the core to judge. */
export function codeIn(text: string): string {
  const link = linkIn(text);
  if (link && "code" in link) return link.code;
  // A word that has a code's shape, unless the next may be the rest of it.
  const bare =
    /(?:^|[^\w-])([A-Z\d]{4,}(?:-[A-Z\d]+){2,})(?![\w-]|[\s>]+(?:-\w|[A-Z\d]+(?:-|$)))/gm;
  const words = [...repaired(text).matchAll(bare)].map(([, word = ""]) => word);
  const [code, other] = words.filter((word) => !/^\d{4}-\d\d-\d\d$/.test(word));
  return code && !other ? code : text.trim();
}

/** Undoes what chat apps, redirects and mail do to a link. */
function repaired(text: string): string {
  // A redirect encodes the link that it wraps, and may be wrapped in turn.
  return decoded(decoded(decoded(text)))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212](?=[A-Z\d]+\b)/g, "-")
    .replace(/([A-Z\d]-)\r?\n[ >]*(?=[A-Z\d])/g, "$1")
    .replace(/([A-Z\d])\r?\n[ >]*(?=[A-Z\d]{0,3}-[A-Z\d])/g, "$1");
}

function decoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const bytes = run.split("%").slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => parseInt(byte, 16)));
  });
}

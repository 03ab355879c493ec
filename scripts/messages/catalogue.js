// Reads the Fluent files in ui/src/text/<language>/<area>.ftl.
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../system.js";

export const TEXT = join(root, "ui/src/text");
export const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

export const languages = () =>
  readdirSync(TEXT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();

export const areas = (language = "en") =>
  existsSync(join(TEXT, language))
    ? readdirSync(join(TEXT, language))
        .filter((name) => name.endsWith(".ftl"))
        .map((name) => basename(name, ".ftl"))
        .sort()
    : [];

/** A file's text, which is empty until someone translates it. */
export function source(language, area) {
  const path = join(TEXT, language, `${area}.ftl`);
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export const entries = (text) => parse(text, { withSpans: false }).body;
export const messagesIn = (text) => entries(text).filter((entry) => entry.type === "Message");

/** The nodes of one `type` anywhere in `node`. */
export function within(node, type) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (one) => (found.push(one), visitor.genericVisit(one));
  visitor.visit(node);
  return found;
}

export const variantName = ({ key }) => key.name ?? key.value;

/** Whether a selection goes by a number. */
export const isCounted = ({ variants }) =>
  variants.every(({ key }) => key.type === "NumberLiteral" || CATEGORIES.includes(key.name));

/** English is under every language, so each text is parsed once. */
const parsed = new Map();
const entriesOnce = (text) => parsed.get(text) ?? parsed.set(text, entries(text)).get(text);

/** An area as it ships: no comments, and English for whatever isn't translated. */
export function shipped(language, area) {
  const byName = new Map();
  for (const entry of ["en", language].flatMap((one) => entriesOnce(source(one, area)))) {
    if (!entry.id) continue;
    entry.comment = null;
    byName.set(`${entry.type} ${entry.id.name}`, entry);
  }
  return serialize(new Resource([...byName.values()]), {});
}

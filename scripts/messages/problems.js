// Finds what is wrong with a language's messages, beside the English ones.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  areas,
  CATEGORIES,
  entries,
  isCounted,
  source,
  TEXT,
  variantName,
  within,
} from "./catalogue.js";
import { Usage } from "./usage.js";

/** Every plural rule has shown all its forms for a game's counts by here. */
const COUNTS = Array.from({ length: 125 }, (_, count) => count);

const namesOf = (node, type) => within(node, type).map(({ id }) => id.name);
const variables = (node) => namesOf(node, "VariableReference");

function pluralProblems(language, selection) {
  const type = selection.selector.id.name === "ORDINAL" ? "ordinal" : "cardinal";
  const rules = new Intl.PluralRules(language, { type });
  const names = selection.variants.map(variantName);
  const forms = names.filter((name) => CATEGORIES.includes(name) && name !== "other");
  if (forms.length === 0) return [];

  const left = COUNTS.filter((count) => !names.includes(String(count)));
  const needed = new Set(left.map((count) => rules.select(count)));
  const { pluralCategories } = rules.resolvedOptions();
  const [counted] = variables(selection.selector);
  const shows = (variant) => variables(variant.value).includes(counted);
  const one = selection.variants.find((variant) => variantName(variant) === "one");
  // "One" is also 0 in French, and 21 in Russian.
  const alsoOne = left.find((count) => count !== 1 && rules.select(count) === "one");
  const hidesCount = one && alsoOne !== undefined && !shows(one) && selection.variants.some(shows);
  return [
    ...[...needed].filter((form) => !names.includes(form)).map((form) => `has no [${form}]`),
    ...forms
      .filter((form) => !pluralCategories.includes(form))
      .map((form) => `never uses [${form}]`),
    ...(hidesCount ? [`must show $${counted} in [one], which is also for ${alsoOne}`] : []),
  ];
}

function choiceProblems(selection, english) {
  const [name] = variables(selection.selector);
  const known = within(english, "SelectExpression")
    .filter((one) => variables(one.selector)[0] === name)
    .flatMap((one) => one.variants.map(variantName));
  const names = selection.variants.map(variantName);
  // A translation may respell values that English only shows, such as characters' names.
  if (known.length === 0) return names.includes("other") ? [] : ["has no [other]"];
  return [
    ...names
      .filter((one) => one !== "other" && !known.includes(one))
      .map((one) => `never uses [${one}]`),
    ...known
      .filter((one) => !names.includes(one) && !names.includes("other"))
      .map((one) => `has no [${one}]`),
  ];
}

function messageProblems(language, message, english, terms) {
  const [own, given] = [new Set(variables(message)), new Set(variables(english))];
  // A number that only chooses a plural may not matter in another language.
  const optional = within(english, "SelectExpression")
    .filter(isCounted)
    .flatMap(({ selector }) => variables(selector));
  const isNeeded = (name) =>
    variables(english).filter((one) => one === name).length >
    optional.filter((one) => one === name).length;
  const choices = new Set(
    within(english, "SelectExpression")
      .filter((one) => !isCounted(one))
      .flatMap(({ selector }) => variables(selector)),
  );
  return [
    ...(message.attributes.length > 0 ? ["has an attribute"] : []),
    ...[...own].filter((name) => !given.has(name)).map((name) => `isn't given $${name}`),
    ...[...given]
      .filter((name) => !own.has(name) && isNeeded(name))
      .map((name) => `leaves out $${name}`),
    ...[
      ...namesOf(message, "MessageReference"),
      ...namesOf(message, "TermReference").filter((name) => !terms.includes(name)),
      ...namesOf(message, "FunctionReference").filter((name) => !/^(NUMBER|ORDINAL)$/.test(name)),
    ].map((name) => `can't refer to ${name}`),
    ...within(message, "SelectExpression").flatMap((selection) => {
      const [name] = variables(selection.selector);
      if (!name) return [];
      return isCounted(selection) && !choices.has(name)
        ? pluralProblems(language, selection)
        : choiceProblems(selection, english);
    }),
  ];
}

/** What is wrong with one file's `text`, as a translation of `original`. */
export function problemsIn(language, text, original) {
  const all = entries(text);
  const of = (type, list = all) => list.filter((entry) => entry.type === type);
  const english = new Map(of("Message", entries(original)).map((one) => [one.id.name, one]));
  const keys = of("Message").map(({ id }) => id.name);
  const terms = of("Term").map(({ id }) => id.name);
  return [
    ...of("Junk").map(({ content }) => `malformed: ${content.split("\n")[0]}`),
    ...[...english.keys()].filter((key) => !keys.includes(key)).map((key) => `${key} is missing`),
    ...of("Message").flatMap((message, at) => {
      const key = message.id.name;
      if (keys.indexOf(key) < at) return [`${key} is repeated`];
      if (!english.has(key)) return [`${key} isn't in English`];
      const found = messageProblems(language, message, english.get(key), terms);
      return [...new Set(found)].map((problem) => `${key} ${problem}`);
    }),
  ];
}

export function problems(language) {
  return [...new Set([...areas(), ...areas(language)])].flatMap((area) => {
    const text = source(language, area);
    const found = text ? problemsIn(language, text, source("en", area)) : ["the file is missing"];
    return found.map((problem) => `${language}/${area}.ftl: ${problem}`);
  });
}

/** English keys that no code names, or that two areas have. */
export function strayKeys() {
  const usage = new Usage();
  const folder = join(TEXT, "..");
  const used = new Set(
    readdirSync(folder, { recursive: true })
      .filter((name) => /(?<!\.test)\.(ts|svelte)$/.test(name))
      .flatMap((name) => usage.keysIn(readFileSync(join(folder, name), "utf8"))),
  );
  return areas().flatMap((area) =>
    entries(source("en", area)).flatMap(({ type, id }) => {
      if (type !== "Message") return [];
      if (usage.areaOf.get(id.name) !== area) return [`en/${area}.ftl: ${id.name} is in two areas`];
      return used.has(id.name) ? [] : [`en/${area}.ftl: ${id.name} is unused`];
    }),
  );
}

// Writes ui/messages.d.ts, which types each English message's key and arguments.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../system.js";
import { areas, isCounted, messagesIn, source, variantName, within } from "./catalogue.js";

function selectorType(selection) {
  if (isCounted(selection)) return "number";
  const names = selection.variants.map(variantName);
  if (names.every((name) => name === "true" || name === "false")) return "boolean";
  return names.includes("other") ? "string" : names.map((name) => `"${name}"`).join(" | ");
}

function argumentsOf(message) {
  const types = new Map();
  const give = (node, type) =>
    within(node, "VariableReference").forEach(({ id }) => types.set(id.name, type));
  give(message, "string | number");
  for (const call of within(message, "FunctionReference")) give(call, "number");
  for (const selection of within(message, "SelectExpression")) {
    give(selection.selector, selectorType(selection));
  }
  const fields = [...types].map(([name, type]) => `"${name}": ${type}`);
  return fields.length > 0 ? `{ ${fields.join("; ")} }` : "object";
}

export function writeTypes() {
  const lines = areas()
    .flatMap((area) => messagesIn(source("en", area)))
    .map((message) => `  "${message.id.name}": ${argumentsOf(message)};\n`);
  const text = `// Made from ui/src/text/en. Don't edit.\ninterface MessageArguments {\n${lines.join("")}}\n`;
  const path = join(root, "ui/messages.d.ts");
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/**
 * Gives `next`, a piece of JSON, with whatever is unchanged taken from `previous`. Each reply is a
 * new copy of the game, and what is shown is only worked out again for objects that are new.
 */
export function reuse<Value>(previous: unknown, next: Value): Value {
  if (previous === next || !hasFields(previous) || !hasFields(next)) return next;
  if (Array.isArray(previous) !== Array.isArray(next)) return next;
  const fields: Fields = next;
  const keys = Object.keys(fields);
  let isSame = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    fields[key] = reuse(previous[key], fields[key]);
    isSame &&= key in previous && fields[key] === previous[key];
  }
  return isSame ? (previous as Value) : next;
}

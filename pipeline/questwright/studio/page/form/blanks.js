// The value that a new field starts with: the least that its schema asks for.

import { kindNamed } from "../core/state.js";

const DEEPEST = 6;

// Gives `undefined` for what only the author can know.
export function blank(fields, field, depth = 0) {
  const has = (type) => field.types.includes(type);
  if (field.widget || depth > DEEPEST) return undefined;
  if (field.rules) return has("array") && !field.minItems ? [] : undefined;
  if (field.ref) return onlyRecord(field.ref);
  if (field.choices && !has("object")) return field.choices[0];
  if (has("integer") || has("number")) return Math.min(field.maximum ?? 1e9, Math.max(field.minimum ?? 0, field.id ? 1 : 0));
  if (has("boolean")) return true;
  if (has("string")) return undefined;
  if (has("array")) {
    const item = field.minItems && field.item !== undefined ? blank(fields, fields[field.item], depth + 1) : undefined;
    return item === undefined ? [] : [item];
  }
  if (!has("object") && !field.members?.length) return undefined;
  const needed = field.single ? field.members.slice(0, 1) : field.members.filter((member) => member.required);
  const pairs = needed.map(({ key, field: inner }) => [key, blank(fields, fields[inner], depth + 1)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

function onlyRecord([kind, ...others]) {
  const records = others.length ? [] : (kindNamed(kind)?.records ?? []);
  return records.length === 1 ? records[0].id : undefined;
}

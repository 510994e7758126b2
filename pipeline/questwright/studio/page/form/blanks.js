// The value that a new field starts with: the least that its schema asks for, with the usual numbers.

import { kindNamed } from "../core/state.js";
import { isObject } from "../core/values.js";

const DEEPEST = 6;

// Gives `undefined` for what only the author can know.
export function blank(fields, field, depth = 0) {
  const has = (type) => field.types.includes(type);
  if (field.widget || depth > DEEPEST) return undefined;
  if (field.rules) return has("array") && !field.minItems ? [] : undefined;
  if (field.ref && !has("integer")) return onlyRecord(field.ref);
  if (field.choices && !has("object")) return field.choices[0];
  if (has("integer") || has("number")) return Math.min(field.maximum ?? 1e9, Math.max(field.minimum ?? 0, field.id || field.ref ? 1 : 0));
  if (has("boolean")) return true;
  if (has("string")) return undefined;
  if (has("array")) {
    const item = field.minItems && field.item !== undefined ? blank(fields, fields[field.item], depth + 1) : undefined;
    return item === undefined ? [] : [item];
  }
  if (!has("object") && !field.members?.length) return undefined;
  const needed = field.single ? field.members.slice(0, 1) : field.members.filter((member) => member.required);
  const pairs = needed.map(({ key, field: inner, example }) => [key, structuredClone(example) ?? blank(fields, fields[inner], depth + 1)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

// In a list whose items count 1, 2, 3, such as a die's results, a new one goes on counting.
export function nextItem(fields, field, items) {
  const item = blank(fields, field);
  const counts = (key) => Number.isInteger(item[key]) && items.every((each, index) => each?.[key] === index + 1);
  const [first] = isObject(item) ? Object.keys(item) : [];
  return first && !field.single && counts(first) ? { ...item, [first]: items.length + 1 } : item;
}

function onlyRecord([kind, ...others]) {
  const records = others.length ? [] : (kindNamed(kind)?.records ?? []);
  return records.length === 1 ? records[0].id : undefined;
}

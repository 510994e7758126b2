// The name and the id of a record that is about to be made.

import { h, labelled } from "../core/dom.js";
import { kindNamed } from "../core/state.js";
import { asId } from "../core/words.js";

const NAME_KEYS = ["name", "title"];

export const nameKeyIn = (keys) => keys.find((key) => NAME_KEYS.includes(key.toLowerCase()));

function freeId(kind, words) {
  const taken = new Set(kind.records.map((record) => record.id));
  const stem = asId(words) || asId(kind.noun);
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}

// The id follows the name, or what `suggest` is given, until it is typed. In an adopted pack they may be one field.
export function naming(kindName, nameKey, name = "") {
  const kind = kindNamed(kindName);
  const isOneField = Boolean(nameKey) && nameKey === kind.idField;
  let follows = true;
  const suggest = (words) => follows && (idBox.value = words && freeId(kind, words));
  const idBox = h("input", { required: true, spellcheck: "false", oninput: () => (follows = false) });
  const nameBox = h("input", { required: true, value: name, oninput: () => suggest(nameBox.value) });
  suggest(name);
  const advice = h("p.advice", {}, "The id is how other records refer to this one. Players never see it.");
  return {
    body: [nameKey && labelled("Name", nameBox), !isOneField && [labelled("Id", idBox), advice]],
    suggest,
    name: () => (nameKey ? nameBox.value.trim() : ""),
    id: () => (isOneField ? nameBox : idBox).value.trim(),
  };
}

// Widgets for one value: words, a number, a choice, a reference.

import { button, h, select } from "../core/dom.js";
import { kindNamed } from "../core/state.js";
import { isObject } from "../core/values.js";
import { asWords, plainText } from "../core/words.js";

const MOST_IN_A_MENU = 400;
const NUMBER = /^[-+]?\d+(\.\d+)?$/;

export function attributesFor(form, steps, about) {
  return { id: form.idFor(steps), "aria-label": about.label, placeholder: about.default ?? undefined };
}

// A box that grows with its text.
export function textBox(attributes) {
  const box = h("textarea", { rows: 1, dir: "auto", ...attributes });
  if (!CSS.supports("field-sizing", "content")) {
    const grow = () => {
      box.style.height = "auto";
      box.style.height = `${box.scrollHeight + 2}px`;
    };
    box.addEventListener("input", grow);
    requestAnimationFrame(grow);
  }
  return box;
}

function wordsBox(form, steps, about) {
  // Sentences elsewhere follow a new name, so a half-typed one is not saved.
  const later = steps[0] === "name" && form.draft.record.namedElsewhere;
  const isName = steps.at(-1) === "name" || steps.at(-1) === "title";
  return textBox({
    ...attributesFor(form, steps, about),
    value: form.draft.at(steps) ?? "",
    oninput: ({ target }) => {
      if (target.value.trim() || !later) form.put(steps, target.value.trim() ? target.value : undefined, { typing: true, later });
    },
    onblur: () => form.draft.save(),
    onkeydown: (event) => {
      if (isName && event.key === "Enter" && !event.shiftKey) {
        event.preventDefault();
        form.draft.save();
      }
    },
  });
}

export function textControl(form, field, steps, about) {
  const text = form.draft.at(steps);
  const key = form.idFor(steps, "languages");
  const asked = form.memory.get(key) ?? [];
  function translate({ target }) {
    const tag = target.value.trim();
    if (!tag) return;
    form.memory.set(key, [...asked, tag]);
    form.reshape(steps, isObject(text) ? text : { [form.draft.record.language]: form.draft.at(steps) }, [...steps, tag]);
  }
  const tagBox = h("input.tag", { placeholder: "fr", "aria-label": "A language's tag, such as fr", onchange: translate });
  const more = button("Translate", () => (more.replaceWith(tagBox), tagBox.focus()), { class: "translate quiet" });
  if (!isObject(text)) return [wordsBox(form, steps, about), text && more];
  const rows = [...new Set([...Object.keys(text), ...asked])].map((tag) => {
    const box = wordsBox(form, [...steps, tag], { label: `${about.label} (${tag})` });
    return h("div.language", { "data-steps": JSON.stringify([...steps, tag]) }, h("span", {}, tag), box);
  });
  return [rows, more];
}

// What is typed becomes a number or a truth value wherever the field takes one.
export function typedControl(form, field, steps, about) {
  const value = form.draft.at(steps);
  const types = field.types.length ? field.types : [typeof (value ?? 0), "string"];
  const takesNumbers = types.includes("integer") || types.includes("number");
  if (!takesNumbers && !field.choices && !types.includes("boolean")) return wordsBox(form, steps, about);
  function oninput({ target }) {
    const typed = target.value.trim();
    let read = typed || undefined;
    if (takesNumbers && NUMBER.test(typed)) read = Number(typed);
    else if (types.includes("boolean") && ["true", "false"].includes(typed)) read = typed === "true";
    if (!target.validity.badInput) form.put(steps, read, { typing: true });
  }
  const isNumeric = takesNumbers && !types.includes("string") && typeof (value ?? 0) === "number";
  const limits = isNumeric && { type: "number", min: field.minimum, max: field.maximum, step: types.includes("number") ? "any" : 1 };
  const attributes = { ...attributesFor(form, steps, about), ...limits, value: value ?? "", oninput };
  return withSuggestions(h("input", attributes), field.choices?.map((choice) => [choice, ""]));
}

function withSuggestions(input, options) {
  if (!options) return input;
  input.setAttribute("list", `${input.id}-list`);
  return [input, h("datalist", { id: `${input.id}-list` }, options.map(([value, words]) => h("option", { value }, words)))];
}

export function truthControl(form, field, steps, about) {
  const unticked = about.required || about.default ? false : undefined;
  return h("input", {
    ...attributesFor(form, steps, about),
    type: "checkbox",
    checked: Boolean(form.draft.at(steps) ?? about.default),
    onchange: ({ target }) => form.put(steps, target.checked || unticked),
  });
}

// The values and words that a field can be chosen from, if it has such a list.
export function optionsOf(field) {
  if (field.choices) return field.choices.map((choice) => [choice, asWords(choice)]);
  const kinds = field.ref?.map(kindNamed);
  if (!kinds?.every(Boolean)) return null;
  const records = kinds.flatMap((kind) => kind.records);
  const uses = Map.groupBy(records, (record) => record.name);
  const options = records.map(({ id, name }) => [id, uses.get(name).length > 1 ? `${name} (${id})` : name]);
  return options.sort((one, other) => one[1].localeCompare(other[1]));
}

export function choiceControl(form, field, steps, about) {
  const options = optionsOf(field);
  const written = form.draft.at(steps) ?? undefined;
  // A reference may be written as the record's name.
  const value = (options.find(([each]) => each === written) ?? options.find(([, name]) => field.ref && name === written))?.[0] ?? written;
  const isListed = value === undefined || options.some(([each]) => each === value);
  const none = about.default ? `${asWords(about.default)} (as usual)` : about.required ? "Choose…" : "—";
  const all = [...(about.required && value !== undefined ? [] : [[undefined, none]]), ...options];
  if (!isListed) all.unshift([value, String(value)]);
  return select(all.map(([, words], index) => [index, words]), {
    ...attributesFor(form, steps, about),
    value: all.findIndex(([each]) => each === value),
    onchange: ({ target }) => form.put(steps, all[target.value][0]),
  });
}

export function referenceControl(form, field, steps, about) {
  const options = optionsOf(field);
  if (options && options.length <= MOST_IN_A_MENU) return choiceControl(form, field, steps, about);
  const types = field.types.length ? field.types : ["string"];
  const [input] = [typedControl(form, { types, choices: [] }, steps, about)].flat();
  return withSuggestions(input, options ?? entriesFor(form, field));
}

function entriesFor(form, field) {
  const kind = kindNamed(field.ref[0].split("/")[0]);
  const owner = field.scope ? form.draft.at([field.scope]) : form.draft.record.id;
  const parts = kind?.records.find((record) => record.id === owner)?.parts ?? [];
  return parts.map(([number, title]) => [number, plainText(title)]);
}

// Card numbers are typed as they are printed in a list: 7, 12-14.
export function numbersControl(form, field, steps, about) {
  function oninput({ target }) {
    const runs = target.value.split(",").map((run) => run.replace(/\s/g, "").replace("–", "-")).filter(Boolean);
    const read = runs.map((run) => (NUMBER.test(run) ? Number(run) : run));
    form.put(steps, read.length > 1 ? read : read[0], { typing: true });
  }
  return h("input", { ...attributesFor(form, steps, about), value: [form.draft.at(steps) ?? []].flat().join(", "), oninput });
}

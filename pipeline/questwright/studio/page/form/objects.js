// Objects: named fields, one verb with its value, or keys of the author's choosing.

import { button, h, select } from "../core/dom.js";
import { isObject } from "../core/values.js";
import { asWords } from "../core/words.js";
import { blank } from "./blanks.js";
import { addMenu } from "./lists.js";
import { optionsOf } from "./scalars.js";

const ANYTHING = { types: [], members: [] };
const MOST_BUTTONS = 14;
const LONG_TEXTS = ["story", "text", "flavour", "flavor", "description", "introduction"];

export function objectControl(form, field, steps, about) {
  const given = form.draft.at(steps);
  const value = isObject(given) ? given : {};
  const members = field.members ?? [];
  if (field.single && members.length && Object.keys(value).length < 2) return verbControl(form, field, steps, value, about);
  const offered = members.filter(({ key }) => !about.omit?.includes(key));
  const isShown = ({ key, required, usual }) =>
    required || usual || key in value || form.memory.has(form.idFor([...steps, key], "asked"));
  const others = Object.keys(value).filter((key) => !members.some((each) => each.key === key) && !about.omit?.includes(key));
  return h(
    "div.object",
    {},
    offered.filter(isShown).map((member) => memberField(form, member, steps)),
    others.map((key) => otherField(form, field, steps, key, about)),
    h("div.more", {}, moreFields(form, steps, offered.filter((each) => !isShown(each))), newKey(form, field, steps, about)),
  );
}

export function memberField(form, member, holderSteps) {
  const [field, steps] = [form.fields[member.field], [...holderSteps, member.key]];
  const content = form.control(field, steps, member);
  const isGroup = [content].flat()[0].matches?.(".object, .list, .board, .verb, .either:has(.object, .list)");
  const label = h(isGroup ? "h3" : "label", { for: isGroup ? null : form.idFor(steps) }, member.label);
  const holder = form.holder(steps, field, label, content);
  holder.classList.add(isGroup ? "group" : sizeOf(field, member.key, form.draft.at(steps)));
  if (isGroup) Object.assign(holder, { role: "group", ariaLabel: member.label });
  if (isGroup && !member.required && form.draft.at(steps) !== undefined) {
    const clear = () => (form.memory.delete(form.idFor(steps, "asked")), form.reshape(steps, undefined, holderSteps));
    label.append(button("Remove", clear, { class: "quiet", "aria-label": `Remove all of ${member.label}` }));
  }
  return holder;
}

function sizeOf(field, key, value) {
  if (LONG_TEXTS.includes(key)) return "prose";
  if (field.widget === "numbers") return "narrow";
  const isLong = typeof value === "string" && value.length > 24;
  if (field.rules || field.widget === "text" || field.widget === "art" || field.types.includes("array")) return "wide";
  if (field.ref) return "medium";
  if (isLong) return "wide";
  return String(field.types) === "string" && !field.choices ? "medium" : "narrow";
}

function moreFields(form, steps, members) {
  function ask(key) {
    form.memory.set(form.idFor([...steps, key], "asked"), true);
    form.draw();
    form.focus([...steps, key]);
  }
  if (members.length > MOST_BUTTONS) {
    return addMenu(form, [...steps, ""], { label: "the fields", invitation: "+ More" }, members.map(({ key, label }) => [key, label]), ask);
  }
  return members.map(({ key, label, field }) =>
    button(`+ ${label}`, () => ask(key), { class: "add", title: form.fields[field].description }),
  );
}

// A key that the schema does not name: a reference, a die's results, or a mistake.
function otherField(form, field, holderSteps, key, about) {
  const steps = [...holderSteps, key];
  const inner = form.fields[field.other] ?? ANYTHING;
  const label = new Map(optionsOf(form.fields[field.names] ?? ANYTHING) ?? []).get(key) ?? key;
  function remove() {
    const { [key]: _, ...rest } = form.draft.at(holderSteps);
    form.reshape(holderSteps.length && !about.required && !Object.keys(rest).length ? holderSteps : steps, undefined, holderSteps);
  }
  const holder = form.holder(
    steps,
    inner,
    h("label", { for: form.idFor(steps) }, label),
    h("div", {}, form.control(inner, steps, { label, required: true })),
    h("div.row-tools", {}, button("×", remove, { "aria-label": `Remove ${label}` })),
  );
  holder.classList.add("pair");
  return holder;
}

function newKey(form, field, steps, about) {
  if (field.other === undefined && field.members?.length) return null;
  function add(key) {
    const at = [...steps, key];
    if (key && key !== "__proto__") form.reshape(at, form.draft.at(at) ?? blank(form.fields, form.fields[field.other] ?? ANYTHING) ?? "", at);
  }
  const options = optionsOf(form.fields[field.names] ?? ANYTHING);
  if (options) return addMenu(form, steps, about, options, add);
  return h("input.add", {
    placeholder: "+ Add",
    title: form.fields[field.names]?.description,
    "aria-label": `Add to ${about.label ?? "the fields"}`,
    onchange: ({ target }) => setTimeout(add, 0, target.value.trim()),
  });
}

function verbControl(form, field, steps, value, about) {
  const [verb = ""] = Object.keys(value);
  const member = field.members.find(({ key }) => key === verb);
  function onchange({ target }) {
    const chosen = field.members.find(({ key }) => key === target.value);
    form.reshape(steps, { [chosen.key]: chosen.example ?? blank(form.fields, form.fields[chosen.field]) ?? "" });
  }
  const verbs = field.members.map(({ key }) => [key, asWords(key)]);
  if (!member) verbs.unshift([verb, verb || "Choose…"]);
  const menu = select(verbs, { value: verb, onchange, id: form.idFor(steps, "verb"), "aria-label": `Sort of ${about.label}` });
  const [inner, at] = [form.fields[member?.field] ?? ANYTHING, [...steps, verb]];
  return h("div.verb", {}, menu, verb && form.holder(at, inner, form.control(inner, at, { label: asWords(verb), required: true })));
}

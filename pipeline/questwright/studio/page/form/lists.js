// Lists: chips for choices, and rows for anything else.

import { button, h, select } from "../core/dom.js";
import { nextItem } from "./blanks.js";
import { optionsOf } from "./scalars.js";

const ANYTHING = { types: [], members: [] };

export function listControl(form, field, steps, about) {
  const items = () => form.draft.at(steps) ?? [];
  const itemField = form.fields[field.item] ?? ANYTHING;
  const change = (list, focusAt) => form.reshape(steps, list.length || about.required ? list : undefined, focusAt);
  const remove = (index) => change(items().toSpliced(index, 1), steps);
  const isFull = items().length >= (field.maxItems ?? Infinity);
  const options = !itemField.types.includes("object") && optionsOf(itemField);
  if (options) {
    const add = (value) => change([...items(), value]);
    return chips(form, steps, about, options, { add: !isFull && add, remove });
  }
  function move(index, by) {
    const list = items().toSpliced(index, 1).toSpliced(index + by, 0, items()[index]);
    change(list);
    document.getElementById(form.idFor([...steps, index + by], by))?.focus();
  }
  const isCompact = itemField.types.includes("integer") && !itemField.types.includes("object");
  const rows = items().map((_, index) => {
    const [at, label] = [[...steps, index], `${about.label} ${index + 1}`];
    const arrow = (by, sign, way) =>
      button(sign, () => move(index, by), {
        id: form.idFor(at, by),
        "aria-label": `Move ${label} ${way}`,
        disabled: !(index + by in items()),
      });
    const tools = h(
      "div.row-tools",
      {},
      !isCompact && items().length > 1 && [arrow(-1, "↑", "up"), arrow(1, "↓", "down")],
      button("×", () => remove(index), { "aria-label": `Remove ${label}` }),
    );
    const content = form.holder(at, itemField, form.control(itemField, at, { label, required: true }));
    return h("li", { "aria-label": label }, content, tools);
  });
  function add() {
    const list = [...items(), nextItem(form.fields, itemField, items()) ?? (isCompact ? 1 : "")];
    change(list, [...steps, list.length - 1]);
  }
  const more = !isFull && button("+ Add", add, { class: "add", id: form.idFor(steps, "add"), "aria-label": `Add to ${about.label}` });
  return h("div.list", { class: isCompact ? "compact" : null }, h("ol", {}, rows), more);
}

function chips(form, steps, about, options, { add, remove }) {
  const words = new Map(options);
  const chosen = (form.draft.at(steps) ?? []).map((value, index) => {
    const name = words.get(value) ?? String(value);
    return h("span.chip", {}, name, button("×", () => remove(index), { "aria-label": `Remove ${name}` }));
  });
  return h("div.chips", {}, chosen, add && addMenu(form, steps, about, options, add));
}

// A menu that adds what is picked. Arrow keys only browse it, so the keyboard picks with Enter.
export function addMenu(form, steps, about, options, add) {
  let isBrowsing = false;
  const pick = () => menu.value !== "" && add(options[menu.value][0]);
  const menu = select([["", about.invitation ?? "+ Add"], ...options.map(([, words], index) => [index, words])], {
    class: "add",
    id: form.idFor(steps, "add"),
    "aria-label": `Add to ${about.label}`,
    onpointerdown: () => (isBrowsing = false),
    onchange: () => isBrowsing || pick(),
    onblur: () => (menu.value = ""),
    onkeydown: (event) => {
      isBrowsing = event.key !== "Enter" && event.key !== " " && !event.altKey;
      if (event.key === "Enter" && menu.value !== "") {
        event.preventDefault();
        pick();
      }
    },
  });
  return menu;
}

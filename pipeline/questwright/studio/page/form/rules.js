// Rules typed as sentences, with the sentences that could finish the last one.

import { latestOnly, post } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { attributesFor, textBox } from "./scalars.js";

const EXAMPLES = { effect: "Type what happens…", condition: "Only if…", ability: "Type a lasting rule…" };
const MOST_SHOWN = 30;

export function rulesControl(form, field, steps, about) {
  const written = form.draft.at(steps);
  const listId = form.idFor(steps, "sentences");
  const list = h("ul.sentences", { id: listId, role: "listbox", "aria-label": "Sentences", hidden: true });
  let offered = { kept: "", sentences: [] };
  let chosen = -1;

  function store() {
    const none = about.required && field.types.includes("array") ? [] : undefined;
    form.put(steps, box.value.trim() ? box.value : none, { typing: true });
  }

  function show(next) {
    offered = next;
    const options = offered.sentences.slice(0, MOST_SHOWN).map((sentence, index) => {
      const onpointerdown = (event) => (event.preventDefault(), accept(index));
      return h("li", { id: `${listId}-${index}`, role: "option", onpointerdown }, sentence);
    });
    fill(list, options).hidden = !options.length || document.activeElement !== box;
    box.ariaExpanded = String(!list.hidden);
    choose(-1);
    if (!list.hidden) list.scrollIntoView({ block: "nearest" });
  }

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, at) => (option.ariaSelected = String(at === index)));
    box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  // The first number of a sentence is only an example, so it is left selected to be typed over.
  function accept(index) {
    const kept = offered.kept && !/\s$/.test(offered.kept) ? `${offered.kept} ` : offered.kept;
    const typed = box.value.length;
    box.value = kept + offered.sentences[index];
    const number = /\d+/.exec(box.value.slice(typed));
    if (number) box.setSelectionRange(typed + number.index, typed + number.index + number[0].length);
    store();
    close();
  }

  const complete = latestOnly(
    (text) => text !== null && post("complete", { kind: form.draft.record.kind, id: form.draft.record.id, steps, text }),
    (found) => show(found || { kept: "", sentences: [] }),
  );
  const close = () => complete(null);

  function onkeydown(event) {
    const count = list.hidden ? 0 : list.children.length;
    const isAtEnd = box.selectionStart === box.value.length;
    if (event.key === "ArrowDown" && count) choose((chosen + 1) % count);
    else if (event.key === "ArrowUp" && count) choose((Math.max(chosen, 0) + count - 1) % count);
    else if (event.key === "ArrowDown" && isAtEnd) complete(box.value);
    else if (event.key === "Enter" && count) accept(Math.max(chosen, 0));
    else if (event.key === "Tab" && count && chosen >= 0) accept(chosen);
    else if (event.key === "Escape" && count) close();
    else return;
    event.preventDefault();
  }

  function oninput() {
    store();
    const isUnfinished = box.selectionStart === box.value.length && !/[.\n]$/.test(box.value);
    complete(isUnfinished ? box.value : null);
  }

  const box = textBox({
    ...attributesFor(form, steps, about),
    value: typeof written === "string" ? written : "",
    placeholder: EXAMPLES[field.rules],
    role: "combobox",
    spellcheck: "false",
    "aria-autocomplete": "list",
    "aria-controls": listId,
    "aria-expanded": "false",
    onclick: () => box.value || complete(""),
    onblur: close,
    oninput,
    onkeydown,
  });
  return h("div.rules", {}, box, list);
}

// The pack at a glance: each kind of record, and the way to add one.

import { button, fill, h } from "../core/dom.js";
import { recordLink } from "../core/router.js";
import { state } from "../core/state.js";
import { asWords, counted } from "../core/words.js";
import { askToAdd } from "./actions.js";

const NAMED = 4;

export function homePane() {
  const element = h("div.home");
  function draw() {
    const own = (kind) => kind.records.filter((record) => !record.from);
    const kinds = state.kinds.toSorted((one, other) => Boolean(own(other).length) - Boolean(own(one).length));
    const count = kinds.reduce((sum, kind) => sum + own(kind).length, 0);
    fill(
      element,
      h("header.title", {}, h("h1", {}, state.title), h("p", {}, `${counted(count, "record")}, in ${state.folder}`)),
      h("div.kinds", {}, kinds.map((kind) => tile(kind, own(kind)))),
    );
  }
  draw();
  return { element, onEdition: draw };
}

function tile({ kind, noun, description, records }, own) {
  const shown = (own.length ? own : records).slice(0, NAMED);
  const more = records.length - shown.length;
  return h(
    "section",
    { class: own.length ? null : "unused" },
    h("h2", {}, asWords(kind)),
    h("p", {}, description),
    h("ul", {}, shown.map(({ id, name }) => h("li", {}, h("a", { href: recordLink(kind, id) }, name))), more > 0 && h("li", {}, `and ${more} more`)),
    !state.readOnly && button(`+ New ${noun}`, () => askToAdd(kind), { class: "add" }),
  );
}

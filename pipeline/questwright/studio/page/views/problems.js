// Every fault of the pack, each with the way to its field.

import { empty, fill, h } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { recordLink } from "../core/router.js";
import { nameOf, state } from "../core/state.js";
import { faultNote } from "../form/form.js";

export function problemsView() {
  const element = h("div.home.problems");
  const restorePlace = keepPlace(element, () => "problems");
  let drawn = "";

  function draw() {
    const now = JSON.stringify([state.diagnostics, state.busy, state.stale]);
    if (now === drawn) return;
    drawn = now;
    let progress = "The pack has been checked, played and printed.";
    if (state.busy) progress = "Playing and printing the pack, to look for more…";
    else if (state.stale) progress = "The pack is played and printed again once its errors are mended.";
    fill(
      element,
      h("header.title", {}, h("h1", {}, "Problems"), h("p", {}, `${state.tally}. ${progress}`)),
      state.diagnostics.length ? h("ul", { id: "diagnostics" }, state.diagnostics.map(row)) : !state.busy && empty("There are none."),
    );
    restorePlace();
  }
  return { element, show: draw, onNews: draw };
}

function row(fault) {
  const [kind, id, ...steps] = fault.at ?? [];
  const name = kind && nameOf(kind, id) + (fault.part ? `, ${fault.part}` : "");
  return h(
    "li",
    {},
    h("header", {}, kind ? h("a", { href: recordLink(kind, id, fault.part, steps) }, name) : h("b", {}, fault.place), h("small", {}, fault.check)),
    faultNote(fault),
    !kind && fault.excerpt && h("pre", {}, fault.excerpt),
  );
}

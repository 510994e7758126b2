// Every fault of the pack, each with the way to its field.

import { empty, fill, h } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { recordLink } from "../core/router.js";
import { kindNamed, nameOf, state } from "../core/state.js";
import { byMissingField, faultNote } from "../form/form.js";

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
    const faults = state.diagnostics.flatMap((fault) => (fault.at ? byMissingField(fault) : fault));
    const byRecord = Map.groupBy(faults, ({ at, part, place }) => JSON.stringify(at ? [at[0], at[1], part] : place));
    fill(
      element,
      h("header.title", {}, h("h1", {}, "Problems"), h("p", {}, `${state.tally}. ${progress}`)),
      state.diagnostics.length ? h("ul", { id: "diagnostics" }, [...byRecord.values()].map(row)) : !state.busy && empty("There are none."),
    );
    restorePlace();
  }
  return { element, show: draw, onNews: draw };
}

// The faults of one record, or of one place in a file that is in no record.
function row(faults) {
  const [{ at, part, place, excerpt }] = faults;
  const checks = h("small", {}, [...new Set(faults.map((fault) => fault.check))].join(", "));
  if (!at) return h("li", {}, h("header", {}, h("b", {}, place), checks), faults.map(faultNote), excerpt && h("pre", {}, excerpt));
  const [kind, id, ...steps] = at;
  const name = h("a", { href: recordLink(kind, id, part, steps) }, nameOf(kind, id), part && `, ${part}`);
  return h("li", {}, h("header", {}, h("span", {}, name, " ", h("small", {}, kindNamed(kind)?.noun)), checks), faults.map(faultNote));
}

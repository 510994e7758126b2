// The pack at a glance: each kind of record, and the way to add one.

import { button, fill, h } from "../core/dom.js";
import { recordLink } from "../core/router.js";
import { faultsAt, hasOwnRecords, severityOf, state } from "../core/state.js";
import { asWords, counted } from "../core/words.js";
import { addButton } from "./actions.js";

const NAMED = 4;
const ownIn = (kind) => kind.records.filter((record) => !record.from);

export function homePane() {
  const element = h("div.home");
  function draw() {
    const [used, others] = [state.kinds.filter(hasOwnRecords), state.kinds.filter((kind) => !hasOwnRecords(kind))];
    const count = used.reduce((sum, kind) => sum + ownIn(kind).length, 0);
    const tile = (kind, records) => kindTile(kind, records, { about: kind.description, most: NAMED });
    fill(
      element,
      h("header.title", {}, h("h1", {}, state.title), h("p", {}, `${counted(count, "record")}, in ${state.folder}`)),
      h("div.kinds", {}, used.map((kind) => tile(kind, ownIn(kind)))),
      used.length > 0 && others.length > 0 && h("h2", {}, "What else a pack can have"),
      h("div.kinds.unused", {}, others.map((kind) => tile(kind, kind.records))),
    );
  }
  draw();
  return { element, onEdition: draw };
}

// Some records of a kind. `ownerId` names the record that they, and a new one, belong to.
export function kindTile(kind, records, { about, most, ownerId }) {
  const row = ({ id, name }) => h("li", { class: severityOf(faultsAt(kind.kind, id)) }, h("a", { href: recordLink(kind.kind, id) }, name));
  const showAll = () => fill(list, records.map(row)).children[most].firstChild.focus();
  const more = records.length > most && h("li", {}, button(`and ${records.length - most} more`, showAll, { class: "quiet" }));
  const list = h("ul", {}, records.slice(0, most).map(row), more);
  const hasItsOne = ownerId && kind.owner.key === "id" && records.length > 0;
  return h("section", {}, h("h2", {}, asWords(kind.kind)), about && h("p", {}, about), list, !hasItsOne && addButton(kind, "add", ownerId));
}

// The list of records, by kind or by search.

import { get, latestOnly } from "../core/api.js";
import { empty, fill, h, keepingFocus } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { recordLink } from "../core/router.js";
import { faultsAt, hasOwnRecords, kindNamed, nameOf, severityOf, state } from "../core/state.js";
import { asWords } from "../core/words.js";
import { addButton } from "./actions.js";

const opened = new Set();
let openedUnasked = null;
let words = "";

export function libraryPane() {
  const list = h("div.shelves", { onkeydown: stepThrough });
  const restorePlace = keepPlace(list, () => "library");
  let [found, current, drawn] = [null, [], ""];

  const refresh = latestOnly(
    () => (words.trim() ? get("search", { words }) : null),
    (results) => ((found = results ?? null), draw()),
  );
  const box = h("input", {
    type: "search",
    placeholder: "Search  /",
    "aria-label": "Search the records",
    value: words,
    oninput: () => ((words = box.value), refresh()),
    onkeydown: (event) => {
      if (event.key === "ArrowDown") list.querySelector("a, summary")?.focus();
      else if (event.key === "Enter") list.querySelector("a")?.click();
      else return;
      event.preventDefault();
    },
  });

  function recordRow(kind, { id, name, from, part }, detail) {
    const attributes = {
      href: recordLink(kind, id, part),
      id: `record-${encodeURIComponent([kind, id, part])}`,
      class: [from && "inherited", severityOf(faultsAt(kind, id))].filter(Boolean).join(" "),
      "aria-current": kind === current[0] && id === current[1] && !part && "page",
    };
    return h("a", attributes, part ? `${name}, ${part}` : name, detail && h("small", {}, detail));
  }

  function shelf(described) {
    const { kind, owner, records } = described;
    const isOpen = opened.has(kind);
    const ontoggle = ({ target }) => (opened[target.open ? "add" : "delete"](kind), draw());
    const summary = h("summary", { id: `kind-${kind}`, class: severityOf(faultsAt(kind)) }, asWords(kind), h("small", {}, records.length));
    if (!isOpen) return h("details", { ontoggle }, summary);
    const sorted = records.toSorted((one, other) => Boolean(one.from) - Boolean(other.from) || one.name.localeCompare(other.name));
    const byOwner = [...Map.groupBy(sorted, (record) => record.of)];
    byOwner.sort(([one, [first]], [other, [second]]) => Boolean(first.from) - Boolean(second.from) || String(one).localeCompare(other));
    const isGrouped = byOwner.length > 1 && byOwner.length <= records.length / 2;
    const groups = isGrouped ? byOwner.map(([id, own]) => [h("h3", {}, id ? String(nameOf(owner.kind, id)) : "Others"), rows(kind, own)]) : rows(kind, sorted);
    return h("details", { open: true, ontoggle }, summary, addButton(described, "quiet"), groups);
  }

  function rows(kind, records) {
    const uses = Map.groupBy(records, (record) => record.name);
    return records.map((record) => recordRow(kind, record, uses.get(record.name).length > 1 && record.id));
  }

  function shelves() {
    const [used, others] = [state.kinds.filter(hasOwnRecords), state.kinds.filter((kind) => !hasOwnRecords(kind))];
    const settings = recordRow("pack.yaml", { id: state.name, name: "Pack settings" });
    return [used.map(shelf), settings, used.length > 0 && others.length > 0 && h("h2", {}, "Other kinds"), others.map(shelf)];
  }

  function resultRow(result) {
    const noun = asWords(kindNamed(result.kind)?.noun ?? result.kind);
    const hasNamesake = found.some(({ kind, id, name }) => kind === result.kind && name === result.name && id !== result.id);
    return recordRow(result.kind, result, result.excerpt ? `${noun}: ${result.excerpt}` : [noun, hasNamesake && result.id].filter(Boolean).join(" · "));
  }

  function draw() {
    const faults = state.diagnostics.map(({ at, severity }) => [at?.slice(0, 2), severity]);
    const now = JSON.stringify([state.run, state.edition, faults, found, current, [...opened]]);
    if (now === drawn) return;
    drawn = now;
    const results = found?.length ? found.map(resultRow) : empty("Nothing has those words.");
    keepingFocus(list, () => fill(list, found ? results : shelves()));
    restorePlace();
  }

  function show({ parts }) {
    const isAnother = String(current) !== String(parts.slice(0, 2));
    current = parts.slice(0, 2);
    if (current.length && isAnother && !opened.has(current[0])) {
      opened.delete(openedUnasked);
      opened.add((openedUnasked = current[0]));
    }
    draw();
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  refresh();
  return { element: h("nav.library", { "aria-label": "Records" }, box, list), show, draw, refresh };
}

function stepThrough(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll("a, summary, button")];
  stops[stops.indexOf(event.target) + by]?.focus();
}

// An adventure: its graph, beside the form and the page of one entry.

import { get, latestOnly } from "../core/api.js";
import { button, fill, h } from "../core/dom.js";
import { go, link, parsed, recordLink } from "../core/router.js";
import { faultsAt, kindNamed, state } from "../core/state.js";
import { asWords, percent, plainText } from "../core/words.js";
import { Form } from "../form/form.js";
import { Graph } from "../graph/graph.js";
import { Entries } from "./entries.js";
import { previewPane } from "./preview.js";
import { recordHeading, takeArt } from "./record.js";

export function adventurePane(draft, fields) {
  const { kind, id, idField } = draft.record;
  const entries = new Entries(draft, fields, kindNamed(kind).parts);
  const canEdit = !draft.record.locked && !state.readOnly;
  const [heading, entryHeading, figures] = [recordHeading(draft), h("header.entry-heading", { tabindex: -1 }), h("p.odds")];
  const preview = previewPane();
  let [selected, odds, wasBusy] = [null, null, state.busy];

  const form = new Form(draft, fields, () => {
    const index = entries.indexOf(selected);
    if (index < 0) return { steps: [], field: fields[0], omit: [idField, entries.list] };
    return { steps: [entries.list, index], field: entries.field, omit: [entries.key] };
  });
  const open = (number) => go(recordLink(kind, id, number, [entries.list, entries.indexOf(number), "story"]));
  const graph = new Graph(`${kind}/${id}`, {
    link: (number) => recordLink(kind, id, number),
    write: (number) => canEdit && open(entries.add(number)),
    join: canEdit && entries.canJoin && ((from, to) => go(recordLink(kind, id, from, entries.join(from, to)))),
  });

  function drawGraph() {
    const listed = entries.all.map((entry) => ({
      number: entry[entries.key],
      words: plainText(entry.title ?? entry.story).slice(0, 90).replaceAll("*", ""),
    }));
    graph.draw({ ...draft.record.story, entries: listed, faults: faultsAt(kind, id), odds, selected });
  }

  function drawEntry() {
    const isEntry = entries.indexOf(selected) >= 0;
    const play = h("a.button", { href: link(["play"], { adventure: id, entry: selected }) }, "Play from here");
    const changes = [button("Renumber", () => entries.askToMove(selected)), button("Delete", () => entries.askToDelete(selected))];
    fill(
      entryHeading,
      h("h2", {}, isEntry ? `${asWords(entries.noun)} ${selected}` : `The whole ${draft.record.noun}`),
      isEntry && h("div.actions", {}, state.playable && play, canEdit && changes),
      !isEntry && canEdit && h("p.advice", {}, `Click a box to write it. Drag the dot under it to link it to another, or to a new one.`),
    );
    form.draw();
  }

  const loadOdds = latestOnly(
    () => !state.stale && get("odds", { kind, id }),
    (found) => {
      odds = found || null;
      fill(figures, oddsInWords(odds));
      drawGraph();
    },
  );

  function refresh() {
    heading.draw();
    drawGraph();
    preview.show(draft.record, entries.indexOf(selected) < 0 ? null : selected);
  }

  draft.onRedraw = drawEntry;
  draft.onSaved = drawGraph;
  takeArt(preview, form);
  loadOdds();
  const tools = h(
    "div.graph-tools",
    {},
    canEdit && button(`+ New ${entries.noun}`, () => open(entries.add()), { class: "primary" }),
    canEdit && button("Renumber all", () => entries.askToRenumber()),
    h("a.button", { href: recordLink(kind, id) }, "Details"),
    figures,
  );
  const sheet = h("div.sheet", {}, entryHeading, form.element, preview.element);
  const editor = h("section.editor", { "aria-label": "Form" }, sheet, form.help);
  return {
    element: h("div.adventure", {}, h("div.map", {}, heading.element, tools, graph.element), editor),
    show({ parts, query }) {
      const wanted = parts[2] === undefined ? null : Number(parts[2]);
      if (wanted !== selected) sheet.scrollTop = 0;
      selected = wanted;
      drawEntry();
      refresh();
      graph.reveal();
      if (query.at) form.focus(parsed(query.at, []));
      else if (graph.element.contains(document.activeElement)) entryHeading.focus();
    },
    onEdition: refresh,
    // The odds are worked out once typing has paused, which is when the slower checks end.
    onNews() {
      if ((wasBusy && !state.busy) || (state.stale && odds)) loadOdds();
      wasBusy = state.busy;
      form.showFaults();
      drawGraph();
    },
  };
}

function oddsInWords(odds) {
  if (!odds?.games) return state.stale && "The odds are shown once the errors are mended.";
  const exact = (odds.exact?.starts ?? []).map((start) => {
    const chances = Object.entries(start["win-chance"] ?? start.chances ?? {});
    const listed = chances.map(([name, chance]) => `${percent(chance, 1)} ${{ best: "at best", random: "at random" }[name] ?? name}`);
    return listed.length > 0 && `${start["win-chance"] ? "Win" : "Outcomes"} from ${start.entry}: ${listed.join(", ")}`;
  });
  const [first, ...others] = new Set(exact.filter(Boolean));
  const more = others.length > 0 && h("abbr", { title: others.join("\n"), tabindex: 0 }, `and ${others.length} more`);
  return [first && h("b", {}, first, " ", more), h("small", {}, `On each entry: how many of ${odds.games} random games reach it.`)];
}

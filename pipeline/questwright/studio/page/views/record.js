// One record: its form, beside its card or page.

import { fill, h } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { parsed, recordLink, stay } from "../core/router.js";
import { kindNamed, nameOf, state } from "../core/state.js";
import { asWords } from "../core/words.js";
import { putArt, takeDrops } from "../form/art.js";
import { Form } from "../form/form.js";
import { recordActions } from "./actions.js";
import { kindTile } from "./home.js";
import { previewPane } from "./preview.js";

const MOST_BELONGINGS = 14;

// Gives the heading, and the function that keeps it up to date.
export function recordHeading(draft) {
  const element = h("header");
  let drawn = "";
  function draw() {
    const { kind, noun, id, name, files, locked } = draft.record;
    const { owner, records = [] } = kindNamed(kind) ?? {};
    const ownerId = records.find((record) => record.id === id)?.of;
    const ownerName = typeof ownerId === "string" && nameOf(owner.kind, ownerId);
    if (drawn === (drawn = JSON.stringify([id, name, files, locked, ownerName]))) return;
    const about = h(
      "p",
      {},
      asWords(noun),
      ownerName && [" of ", h("a", { href: recordLink(owner.kind, ownerId) }, ownerName)],
      id !== name && [" · ", h("code", {}, id)],
      [" · ", h("span", { title: files.join(", ") }, files[0].split(/[/\\]/).at(-1))],
    );
    fill(element, h("div.heading", {}, h("div", {}, about, h("h1", {}, name)), recordActions(draft)), locked && h("p.locked", {}, locked));
  }
  return { element, draw };
}

// What belongs to a record, such as a monster's behaviours and quests.
function belongingsOf({ kind, id }) {
  const owned = state.kinds.filter((each) => each.owner?.kind === kind);
  return owned.map((each) => kindTile(each, each.records.filter((record) => record.of === id), { most: MOST_BELONGINGS, ownerId: id }));
}

// A picture dropped on the preview goes into the first field that takes one.
export function takeArt(preview, form) {
  takeDrops(preview.element, (file) => {
    const { steps, field } = form.place();
    const art = field.members?.find((member) => form.fields[member.field].widget === "art");
    if (art) putArt(form, [...steps, art.key], file);
  });
}

export function recordPane(draft, fields) {
  const { kind, idField } = draft.record;
  const omit = kind === "pack.yaml" ? ["format", "game"] : [idField];
  const form = new Form(draft, fields, () => ({ steps: [], field: fields[0], omit }));
  const [heading, belongings] = [recordHeading(draft), h("div.kinds.belongings")];
  const sheet = h("div.sheet", {}, heading.element, form.element, belongings);
  const restorePlace = keepPlace(sheet, () => `form ${kind} ${draft.record.id}`);
  const preview = previewPane();
  let id = draft.record.id;

  function refresh() {
    heading.draw();
    fill(belongings, belongingsOf(draft.record));
    preview.show(draft.record);
  }

  draft.onRedraw = () => form.draw();
  draft.onSaved = () => {
    if (draft.record.id !== id) stay(recordLink(kind, (id = draft.record.id)));
  };
  takeArt(preview, form);
  form.draw();
  return {
    element: h("div.record", {}, h("section.editor", { "aria-label": "Form" }, sheet, form.help), preview.element),
    show({ query }) {
      refresh();
      restorePlace();
      if (query.at) form.focus(parsed(query.at, []));
    },
    onEdition: refresh,
    onNews: () => form.showFaults(),
  };
}

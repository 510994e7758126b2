// One record: its form, beside its card or page.

import { fill, h } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { parsed, recordLink, stay } from "../core/router.js";
import { asWords } from "../core/words.js";
import { putArt, takeDrops } from "../form/art.js";
import { Form } from "../form/form.js";
import { recordActions } from "./actions.js";
import { previewPane } from "./preview.js";

export function recordHeading(draft) {
  const { noun, id, name, files, locked } = draft.record;
  const about = h("p", {}, asWords(noun), " · ", h("code", {}, id), " · ", h("span", { title: files.join(", ") }, files[0].split("/").at(-1)));
  return [h("div.heading", {}, h("div", {}, about, h("h1", {}, name)), recordActions(draft)), locked && h("p.locked", {}, locked)];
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
  const heading = h("header");
  const sheet = h("div.sheet", {}, heading, form.element);
  const restorePlace = keepPlace(sheet, () => `form ${kind} ${draft.record.id}`);
  const preview = previewPane();
  let [id, headed] = [draft.record.id, ""];

  function refresh() {
    const { name, locked } = draft.record;
    if (headed !== name + locked) fill(heading, recordHeading(draft));
    headed = name + locked;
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

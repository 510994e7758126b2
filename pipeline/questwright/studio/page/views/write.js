// The Write view: the library, beside the pack's kinds, a record's form or an adventure's graph.

import { get, latestOnly } from "../core/api.js";
import { empty, fill, h } from "../core/dom.js";
import { openDraft } from "../core/draft.js";
import { kindNamed } from "../core/state.js";
import { asSentence } from "../core/words.js";
import { adventurePane } from "./adventure.js";
import { homePane } from "./home.js";
import { libraryPane } from "./library.js";
import { recordPane } from "./record.js";

export function writeView() {
  const library = libraryPane();
  const holder = h("div.work", { tabindex: -1 });
  let route, pane, draft;
  let isAwaited = false;

  function replace(next) {
    draft?.close();
    [pane, draft] = [next.pane, next.draft];
    fill(holder, pane.element);
    // The keyboard goes on from the record that it has asked for, not from the library.
    if (isAwaited) holder.focus();
    isAwaited = false;
    pane.show?.(route);
  }

  const open = latestOnly(
    ([kind, id]) => Promise.all([openDraft(kind, id), get("form", { kind })]),
    (loaded, refusal) => {
      if (route.parts.length < 2) return;
      if (refusal) return replace({ pane: { element: empty(asSentence(refusal.message)) } });
      const maker = kindNamed(route.parts[0])?.parts ? adventurePane : recordPane;
      replace({ pane: maker(...loaded), draft: loaded[0] });
    },
  );

  const isOpen = () => draft?.record.kind === route.parts[0] && draft?.record.id === route.parts[1];

  return {
    element: h("div.write", {}, library.element, holder),
    show(next) {
      route = next;
      library.show(route);
      if (route.parts.length < 2) replace({ pane: homePane() });
      else if (isOpen()) pane.show(route);
      else {
        isAwaited = Boolean(pane);
        open(route.parts);
      }
    },
    async onEdition() {
      library.refresh();
      if (route.parts.length < 2 || (isOpen() && (await draft.reload()))) pane.onEdition?.();
      else open(route.parts);
    },
    onNews() {
      library.draw();
      pane?.onNews?.();
    },
    leave: () => draft?.close(),
  };
}

// What must be seen whatever the view: a lost server, a file that cannot be read, a change not written.

import { button, fill, h } from "./dom.js";
import { unsavedDrafts } from "./draft.js";
import { recordLink } from "./router.js";
import { state } from "./state.js";
import { asSentence } from "./words.js";

let shown = "";

export function showNotices() {
  const stuck = unsavedDrafts().filter((draft) => draft.problem);
  const unread = state.diagnostics.find((each) => !each.at && each.severity === "error");
  const now = JSON.stringify([state.connected, state.failure, unread, stuck.map((each) => each.key + each.problem)]);
  if (now === shown) return;
  shown = now;
  fill(
    document.getElementById("notices"),
    !state.connected &&
      h("p", {}, "The studio has stopped. What you type is kept here, and saved when you run questwright serve again."),
    state.failure && h("p", {}, asSentence(state.failure)),
    unread && h("p", {}, `${unread.place}: ${unread.message}. `, h("a", { href: "#/problems" }, "See the problems")),
    stuck.map(unwritten),
  );
}

function unwritten(draft) {
  const { kind, id, name } = draft.record;
  const record = h("a", { href: recordLink(kind, id) }, name);
  if (draft.problem === "clash") {
    const choices = [button("Keep mine", () => draft.keepMine()), button("Take theirs", () => draft.discard())];
    return h("p", {}, record, " was changed by another program, in a field that you have changed too.", choices);
  }
  const choices = [button("Try again", () => draft.save()), button("Discard my change", () => draft.discard())];
  return h("p", {}, record, ` is not saved: ${draft.problem}`, choices);
}

// A button that asks how to print something, and saves it as a file.

import { address, request } from "../core/api.js";
import { ask, toast } from "../core/dialogs.js";
import { button, labelled, select } from "../core/dom.js";
import { saveAll } from "../core/draft.js";
import { state } from "../core/state.js";

const PAPERS = [["a4", "A4"], ["letter", "Letter"]];
let paper = null;

// `questions()` gives more menus for the dialog, as [name in the query, label, menu].
export function downloadButton(words, query, { look = "primary", questions = () => [] } = {}) {
  function askHow() {
    const menus = [...questions(), ["paper", "Paper", select(PAPERS, { value: paper ?? state.paper })]];
    const act = () => download({ ...query, ...Object.fromEntries(menus.map(([name, , menu]) => [name, menu.value])) });
    ask({ title: words, body: menus.map(([, label, menu]) => labelled(label, menu)), verb: "Download", meanwhile: "Printing…", act });
  }
  return button(words, askHow, { class: look });
}

async function download(query) {
  paper = query.paper;
  await saveAll();
  const response = await request(address("download", query));
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const advice = decodeURIComponent(response.headers.get("X-Questwright-Advice"));
  if (advice) toast(advice);
}

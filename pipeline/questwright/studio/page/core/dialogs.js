// Questions and short messages.

import { button, fill, h } from "./dom.js";
import { asSentence } from "./words.js";

export function openDialog(title, ...content) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

// `act` does the work. If the server refuses it, the dialog stays open and says why.
export function ask({ title, body, verb, meanwhile, danger, act }) {
  const refusal = h("p.fault.error", { role: "alert", hidden: true });
  const submit = h("button", { class: danger ? "danger" : "primary" }, verb);
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.disabled) return;
    Object.assign(submit, { disabled: true, textContent: meanwhile ?? verb });
    try {
      await act();
      dialog.close();
    } catch (error) {
      fill(refusal, asSentence(error.message)).hidden = false;
    }
    Object.assign(submit, { disabled: false, textContent: verb });
  }
  const buttons = h("footer", {}, button("Cancel", () => dialog.close()), submit);
  const dialog = openDialog(title, h("form", { onsubmit }, h("h2", {}, title), body, refusal, buttons));
  if (document.activeElement.matches("input:not([type=checkbox])")) document.activeElement.select();
}

export function tell(title, ...body) {
  const close = h("footer", {}, button("Close", () => dialog.close(), { class: "primary" }));
  const dialog = openDialog(title, h("h2", {}, title), body, close);
}

let timer = 0;

export function toast(words) {
  const element = document.getElementById("toast");
  element.textContent = asSentence(words);
  clearTimeout(timer);
  timer = setTimeout(() => (element.textContent = ""), 3000 + 40 * words.length);
}

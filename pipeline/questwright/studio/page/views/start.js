// With no pack open: start one, or open one that is in the folder.

import { get, post } from "../core/api.js";
import { button, fill, h, labelled } from "../core/dom.js";
import { state } from "../core/state.js";
import { asSentence } from "../core/words.js";

export function startView() {
  const title = h("header.title", {}, h("h1", {}, "Start a pack"), h("p", {}, "A pack holds your cards, quests and adventures."));
  const element = h("div.home.start", {}, title);
  const refusal = h("p.fault.error", { role: "alert", hidden: true });
  const attempt = (request) => request.catch((error) => (fill(refusal, asSentence(error.message)).hidden = false));

  function draw({ home, games, packs }) {
    const name = h("input", { required: true, placeholder: "The Sunken Keep" });
    const choices = games.map(({ id, name: words }) =>
      h("label.tick", {}, h("input", { type: "radio", name: "game", value: id, required: true }), words),
    );
    function onsubmit(event) {
      event.preventDefault();
      attempt(post("start", { name: name.value, game: new FormData(event.target).get("game") }));
    }
    const form = h(
      "form",
      { onsubmit },
      h("fieldset", {}, h("legend", {}, "What is it for?"), choices),
      labelled("What is it called?", name),
      h("p.advice", {}, `It gets a folder of its own in ${home}, with a small example to build on.`),
      h("button.primary", {}, "Start the pack"),
    );
    const near = packs.map((pack) => button(pack, () => attempt(post("open", { name: pack }))));
    fill(
      element,
      title,
      !state.readOnly && form,
      refusal,
      packs.length > 0 && [h("h2", {}, "Or open one that is here"), h("div.actions", {}, near)],
    );
  }
  attempt(get("start").then(draw));
  return { element, show() {} };
}

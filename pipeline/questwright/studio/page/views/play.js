// A playtest on the real engine. The address holds the whole game: its settings, its seed and its choices.

import { address, get, latestOnly, post } from "../core/api.js";
import { button, empty, fill, h, keepingFocus, labelled } from "../core/dom.js";
import { gameLink, go, parsed, recordLink } from "../core/router.js";
import { asSentence } from "../core/words.js";
import { settingsFields } from "./settings.js";

export function playView() {
  const [story, table, setting] = [h("article.told", { "aria-label": "The story so far" }), h("pre", { "aria-label": "The state" }), h("div")];
  const steps = h("div.actions");
  let [query, game, setUpFor] = [{}, null, ""];

  const wanted = () => ({
    adventure: query.adventure,
    entry: query.entry,
    setup: parsed(query.setup, {}),
    seed: query.seed ?? "1",
    keys: parsed(query.keys, []),
  });

  function drawSettings(setup, seed) {
    if (!game || setUpFor === JSON.stringify([setup, seed])) return;
    setUpFor = JSON.stringify([setup, seed]);
    const fields = settingsFields(game, setup);
    const dice = h("input", { type: "number", min: 0, value: seed });
    function onsubmit(event) {
      event.preventDefault();
      const chosen = fields.read();
      // Another quest has starts of its own.
      if (chosen.quest !== setup.quest) for (const name of ["start", "entry"]) if (chosen[name] === setup[name]) delete chosen[name];
      go(gameLink({ setup: chosen, seed: dice.value || "0", keys: [] }));
    }
    fill(setting, h("form", { onsubmit }, fields.main, labelled("Seed of the dice", dice), fields.more, h("button", {}, "Start this game")));
  }

  function draw(position, refusal) {
    const { seed } = wanted();
    drawSettings(position?.setup ?? wanted().setup, seed);
    table.hidden = tableHeading.hidden = Boolean(refusal);
    side.hidden = !game;
    if (refusal) return fill(story, empty(asSentence(refusal.message))), fill(steps);
    const { setup, keys } = position;
    const to = (changes) => () => go(gameLink({ setup, seed, keys, ...changes }));
    const options = position.options.map(([key, words]) => h("li", {}, button(withIcons(words), to({ keys: [...keys, key] }))));
    fill(
      story,
      position.story.map(line),
      position.question && [h("h3", {}, position.question), h("ol.options", {}, options)],
      position.verdict && h("p.verdict", {}, position.verdict),
      position.problem && h("p.fault.error", {}, asSentence(`the game cannot go on: ${position.problem}`)),
    );
    table.textContent = position.table || "Nothing is being counted.";
    const buttons = [
      button("← Step back", to({ keys: keys.slice(0, -1) }), { id: "step-back", disabled: !keys.length }),
      button("Start again", to({ keys: [] }), { disabled: !keys.length }),
      button("Other dice", to({ keys: [], seed: String(Math.floor(Math.random() * 1e6)) }), { id: "other-dice" }),
    ];
    keepingFocus(steps, () => fill(steps, buttons));
    story.lastElementChild?.scrollIntoView({ block: "end" });
    if (document.activeElement === document.body) (story.querySelector(".options button") ?? steps.querySelector(":enabled")).focus({ preventScroll: true });
  }

  const play = latestOnly(async () => {
    game = await get("settings");
    return post("play", wanted());
  }, draw);
  const tableHeading = h("h2", {}, "The state");
  const side = h("aside", {}, steps, tableHeading, table, h("h2", {}, "Another game"), setting);
  return {
    element: h("div.play", {}, h("div.scroller", {}, story), side),
    show: (route) => ((query = route.query), play()),
    onEdition: play,
  };
}

function line({ words, is_choice: isChoice, entry }) {
  if (!entry) return h(isChoice ? "p.chosen" : "p.event", {}, withIcons(words));
  const [adventure, number] = entry;
  // The engine heads an entry with its number and title, for a terminal.
  const [first, ...rest] = words.split("\n");
  const title = first.replace(new RegExp(`^\\W*(entry )?${number}\\W*`, "i"), "").replace(/[\s=-]+$/, "");
  const edit = h("a", { href: recordLink("adventures", adventure, number), "aria-label": `Edit entry ${number}` }, "Edit");
  return [h("h2", {}, h("b", {}, number), h("span", {}, title), edit), rest.map((each) => h("p", {}, withIcons(each)))];
}

// The engine writes an icon as [name]. A name that the game has no icon for stays as it is.
function withIcons(words) {
  return words.split(/(\[[a-z-]+\])/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const name = piece.slice(1, -1);
    return h("img.icon", { src: address("icon", { name }), alt: name, title: name, onerror: ({ target }) => target.replaceWith(piece) });
  });
}

// The settings of a game, such as its quest and its players, for a playtest or a simulation.

import { h, labelled, select } from "../core/dom.js";
import { kindNamed, state, titleOf } from "../core/state.js";
import { asWords } from "../core/words.js";

// What the engine calls a quest may be a game's scenario or adventure.
export function questNoun(game) {
  const [first] = Object.keys(game.quests);
  const kinds = [kindNamed("quests"), kindNamed("adventures"), ...state.kinds];
  return kinds.find((kind) => kind?.records.some((record) => record.id === first))?.noun ?? "quest";
}

// `game` is what the server says of the game's settings. Gives the controls, and `read()` for their values.
export function settingsFields(game, chosen = {}) {
  const controls = new Map();
  const fields = game.settings.map(({ name, help }) => {
    const value = chosen[name] ?? "";
    const quests = [...new Set([...Object.keys(game.quests), value].filter(Boolean))].map((id) => [id, titleOf(id)]);
    const control = name === "quest" && quests.length ? select([...quests, ["", "As the other settings decide"]], { value: value || (chosen.mode ? "" : quests[0][0]) }) : h("input", { value });
    controls.set(name, control);
    const field = h("div", {}, labelled(asWords(name === "quest" ? questNoun(game) : name), control), name !== "quest" && h("p.advice", {}, help));
    return { field, isMain: name === "quest" };
  });
  const others = fields.filter((each) => !each.isMain).map((each) => each.field);
  return {
    main: fields.filter((each) => each.isMain).map((each) => each.field),
    more: others.length > 0 && h("details", {}, h("summary", {}, "More settings"), others),
    read: () => Object.fromEntries([...controls].map(([name, control]) => [name, control.value.trim()]).filter(([, value]) => value)),
  };
}

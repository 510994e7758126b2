// Many games played by bots, and the report on them.

import { get, latestOnly, post } from "../core/api.js";
import { button, empty, fill, h, labelled } from "../core/dom.js";
import { keepPlaceInFrame } from "../core/places.js";
import { gameLink } from "../core/router.js";
import { state } from "../core/state.js";
import { asSentence } from "../core/words.js";
import { questNoun, settingsFields } from "./settings.js";

let chosen = { setup: {}, games: 200, all: false };

export function balanceView() {
  const [setting, outcome, holder] = [h("div"), h("div", { role: "status" }), h("div.reading")];
  const [bar, run] = [h("progress", { hidden: true, "aria-label": "Games played" }), h("button.primary", {}, "Run the simulation")];
  const stop = button("Stop", () => post("stop"), { hidden: true });
  const frame = h("iframe", { title: "The report" });
  let [hasForm, shownReport] = [false, 0];
  keepPlaceInFrame(frame, () => `report ${shownReport}`);

  async function simulate(event, read) {
    event.preventDefault();
    chosen = read();
    fill(outcome);
    try {
      const { problem, game } = await post("simulate", chosen);
      const path = game && h("a", { href: gameLink(game) }, "Play the path to it");
      if (problem) fill(outcome, h("p.fault.error", {}, asSentence(`a game broke: ${problem}`), " ", path));
    } catch (refusal) {
      fill(outcome, h("p.fault.error", {}, asSentence(refusal.message)));
    }
  }

  const load = latestOnly(
    () => get("settings"),
    (game, refusal) => {
      if (refusal) return (hasForm = false), fill(setting, empty(asSentence(refusal.message)));
      if (hasForm) return;
      hasForm = true;
      const fields = settingsFields(game, chosen.setup);
      const games = h("input", { type: "number", min: 1, max: 20000, required: true, value: chosen.games });
      const all = h("input", { type: "checkbox", checked: chosen.all });
      const read = () => ({ setup: { ...fields.read(), ...(all.checked && { quest: "" }) }, games: Number(games.value), all: all.checked });
      const every = Object.keys(game.quests).length > 1 && h("label.tick", {}, all, `Every ${questNoun(game)}, in one table`);
      const tools = h("div.actions", {}, run, stop);
      fill(setting, h("form", { onsubmit: (event) => simulate(event, read) }, fields.main, every, labelled("Games", games), fields.more, tools, bar));
    },
  );

  function onNews() {
    const running = state.simulation;
    [run.disabled, stop.hidden, bar.hidden] = [Boolean(running), !running, !running];
    if (running) Object.assign(bar, { max: running.games, value: running.played });
    if (state.report && state.report !== shownReport) {
      shownReport = state.report;
      frame.src = `/simulation/index.html?${shownReport}`;
      fill(holder, frame);
    }
  }

  fill(holder, empty("Bots play the game many times over. The report says how often they win, and what decides it."));
  load();
  return {
    element: h("div.play.balance", {}, h("aside", {}, h("h2", {}, "Simulation"), setting, outcome), holder),
    show: onNews,
    onEdition: load,
    onNews,
  };
}

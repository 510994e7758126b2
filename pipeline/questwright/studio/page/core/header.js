// The bar at the top: the views, Undo, and how the pack stands.

import { post } from "./api.js";
import { toast } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { saveAll, unsavedDrafts } from "./draft.js";
import { currentRoute, go } from "./router.js";
import { severityOf, state } from "./state.js";

const SECTIONS = { write: "Write", cards: "Cards", books: "Books", play: "Playtest", balance: "Balance" };
const NEED_AN_ENGINE = ["play", "balance"];

const title = h("strong");
const game = h("small");
const tabs = Object.entries(SECTIONS).map(([name, words]) => h("a", { href: `#/${name}`, "data-name": name }, words));
const undo = button("Undo", () => travel("undo"));
const redo = button("Redo", () => travel("redo"));
const saved = h("span", { id: "saved", role: "status" });
const tally = h("a", { id: "tally", href: "#/problems" });
const tools = h("div.tools", {}, saved, undo, redo, tally);
const nav = h("nav", { "aria-label": "Views" }, tabs);
const skip = button("Skip to the content", () => document.getElementById("view").focus(), { class: "skip" });
const brand = h("a.brand", { href: "#/write" }, h("img", { src: "/icon.svg", alt: "" }), h("span", {}, title, game));
fill(document.getElementById("top"), skip, brand, nav, tools);

export function showHeader() {
  const { section } = currentRoute();
  title.textContent = state.title ?? "Questwright";
  game.textContent = state.game ?? "";
  document.title = state.open ? `${SECTIONS[section] ?? "Problems"} · ${state.title}` : "Questwright";
  nav.hidden = tools.hidden = !state.open;
  for (const tab of tabs) {
    tab.hidden = NEED_AN_ENGINE.includes(tab.dataset.name) && !state.playable;
    tab.ariaCurrent = tab.dataset.name === section ? "page" : null;
    // Each tab leads back to where its view was left.
    if (tab.ariaCurrent) tab.href = location.hash || "#/write";
  }
  for (const [control, step] of [[undo, state.undo], [redo, state.redo]]) {
    control.hidden = state.readOnly;
    control.disabled = !step;
    control.title = step ? `${control.textContent} ${step}` : "";
  }
  saved.textContent = savedInWords();
  tally.textContent = tallyInWords();
  tally.className = severityOf(state.diagnostics) ?? (state.busy ? "busy" : "sound");
}

function savedInWords() {
  if (state.readOnly) return "Read-only";
  const waiting = unsavedDrafts();
  if (!waiting.length) return "Saved";
  return state.connected && !waiting.some((draft) => draft.problem) ? "Saving…" : "Not saved";
}

function tallyInWords() {
  if (state.diagnostics.length) return state.tally.replace(/^0 errors, |, 0 warnings$/, "");
  if (state.failure) return "Not fully checked";
  return state.busy ? "Checking…" : "No problems";
}

async function travel(way) {
  await saveAll();
  try {
    const { label } = await post(way);
    toast(`${way === "undo" ? "Undid" : "Redid"} ${label}`);
  } catch (refusal) {
    toast(refusal.message);
  }
}

function search() {
  const box = document.querySelector("input[type=search]");
  if (box) return box.focus(), box.select();
  addEventListener("hashchange", search, { once: true });
  go(tabs[0].hash);
}

// In a text, Ctrl+Z is the browser's own.
addEventListener("keydown", (event) => {
  if (event.target.closest("input:not([type=checkbox], [type=file]), textarea, dialog") || !state.open) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (key === "/") {
    search();
  } else return;
  event.preventDefault();
});

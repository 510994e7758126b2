// What the server last said of the pack.

import { get, meetRun } from "./api.js";
import { asWords } from "./words.js";

export const state = { connected: true, diagnostics: [], kinds: [] };
const listeners = [];

export function onState(listener) {
  listeners.push(listener);
}

export function announce(news = {}) {
  for (const listener of listeners) listener(news);
}

export function kindNamed(name) {
  return state.kinds.find((each) => each.kind === name);
}

export function nameOf(kind, id) {
  if (kind === "pack.yaml") return "Pack settings";
  return kindNamed(kind)?.records.find((each) => each.id === id)?.name ?? id;
}

// The name of a record whose kind is not known.
export function titleOf(id) {
  const names = state.kinds.flatMap((kind) => kind.records.filter((record) => record.id === id && record.name !== id));
  return names[0]?.name ?? asWords(id);
}

export function hasOwnRecords(kind) {
  return kind.records.some((record) => !record.from);
}

export function faultsAt(kind, id) {
  return state.diagnostics.filter(({ at }) => at && at[0] === kind && (id === undefined || at[1] === id));
}

// The worse of "error" and "warning" among some faults, if there are any.
export function severityOf(faults) {
  return faults.find((each) => each.severity === "error")?.severity ?? faults[0]?.severity;
}

export async function follow() {
  let version = "";
  for (;;) {
    let news;
    try {
      const next = await (await fetch(`/state.json?${version}`)).json();
      const isNewRun = next.run !== state.run || next.open !== state.open || !state.connected;
      const isNewEdition = isNewRun || next.edition !== state.edition;
      // What was typed for one pack must never be written to another. The browser keeps it for its own.
      if (state.folder && next.folder !== state.folder) return location.replace("/");
      if (isNewRun) meetRun(next.run);
      if (isNewEdition && next.open) next.kinds = await get("kinds");
      Object.assign(state, next, { connected: true });
      version = next.version;
      news = { isNewEdition, isNewRun };
    } catch {
      state.connected = false;
      version = "";
    }
    // A fault in one view must not stop the page from following the pack.
    if (state.run) queueMicrotask(() => announce(news));
    if (!state.connected) await new Promise((done) => setTimeout(done, 700));
  }
}

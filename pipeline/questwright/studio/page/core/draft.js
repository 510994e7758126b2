// A record as it is being typed. The browser keeps it until the server has written it.

import { get, post } from "./api.js";
import { announce, state } from "./state.js";
import { merged, putAt, same, valueAt } from "./values.js";

const PAUSE_MS = 250;
const BURST_MS = 4000;

// Those that are open or not yet written, by their key in the browser's store.
const drafts = new Map();

const prefix = () => `questwright:${state.folder}:`;
const keyOf = (kind, id) => prefix() + JSON.stringify([kind, id]);

export class Draft {
  // "", or why it is not written: "clash" or the server's words.
  problem = "";
  onRedraw = null;
  onSaved = null;
  #edits = 0;
  #written = 0;
  #saving = null;
  #timer = 0;
  #burst = { field: "", name: "", at: 0 };

  constructor(record, typed) {
    this.record = record;
    this.value = typed ?? structuredClone(record.value);
    this.#edits = typed ? 1 : 0;
    this.key = keyOf(record.kind, record.id);
    drafts.set(this.key, this);
  }

  get unsaved() {
    return this.#edits !== this.#written;
  }

  at(steps) {
    return valueAt(this.value, steps);
  }

  // `typing` joins the change to the one before it for Undo. `later` leaves it for the next `save`.
  put(steps, value, { typing = false, later = false } = {}) {
    putAt(this.value, steps, value);
    const [field, now] = [typing ? JSON.stringify(steps) : "", Date.now()];
    const goesOn = field && field === this.#burst.field && now - this.#burst.at < BURST_MS;
    this.#burst = { field, name: goesOn ? this.#burst.name : `${field}${now}`, at: now };
    this.#edits += 1;
    this.#keep();
    clearTimeout(this.#timer);
    if (!later) this.#timer = setTimeout(() => this.save(), typing ? PAUSE_MS : 0);
    announce();
  }

  async save() {
    while (this.#saving) await this.#saving;
    if (!this.unsaved || this.problem === "clash") return;
    this.#saving = this.#send();
    const again = await this.#saving;
    this.#saving = null;
    announce();
    if (again) await this.save();
  }

  async #send() {
    const [edits, { kind, id, value: shown }] = [this.#edits, this.record];
    try {
      this.record = await post("save", { kind, id, shown, value: this.value, burst: this.#burst.name });
    } catch (refusal) {
      if (refusal.status === 409) return this.#join(shown);
      if (refusal.status) this.problem = refusal.message;
      return false;
    }
    this.#written = edits;
    this.problem = "";
    this.#keep();
    const isTyping = document.activeElement?.matches("input, textarea");
    if (!isTyping) this.#showSaved();
    this.onSaved?.();
    return false;
  }

  // The server may give back another form of the same, such as a sentence for a rule.
  #showSaved() {
    if (!this.unsaved && !same(this.value, this.record.value)) this.#take(this.record);
  }

  // Another program has changed the record. Its changes to other fields are simply kept.
  async #join(shown) {
    const theirs = await this.#fetch();
    if (!theirs || same(theirs.value, shown)) {
      this.problem = "its file keeps changing, or it is no longer there";
      return false;
    }
    this.value = structuredClone(merged(shown, this.value, theirs.value, () => (this.problem = "clash")));
    if (this.problem !== "clash") this.record = theirs;
    else this.theirs = theirs;
    this.onRedraw?.();
    return true;
  }

  keepMine() {
    this.record = this.theirs ?? this.record;
    this.problem = "";
    this.theirs = null;
    return this.save();
  }

  async discard() {
    this.#written = this.#edits;
    this.problem = "";
    this.#keep();
    this.#take((await this.#fetch()) ?? this.record);
    announce();
  }

  // Follow the file, unless something is being typed. Says whether the record is still there.
  async reload() {
    await this.#saving;
    const [edits, known] = [this.#edits, this.record];
    if (this.unsaved) return true;
    const record = await this.#fetch();
    if (!record || edits !== this.#edits || known !== this.record) return Boolean(record) || !state.connected;
    if (same(record.value, known.value) && record.locked === known.locked) this.record = record;
    else this.#take(record);
    return true;
  }

  #fetch() {
    return get("record", { kind: this.record.kind, id: this.record.id }).catch(() => null);
  }

  #take(record) {
    this.record = record;
    this.value = structuredClone(record.value);
    this.onRedraw?.();
  }

  #keep() {
    try {
      if (this.unsaved) localStorage.setItem(this.key, JSON.stringify({ record: this.record, typed: this.value }));
      else localStorage.removeItem(this.key);
    } catch {
      // The store is full or switched off. The page still holds it, and warns before it closes.
    }
  }

  close() {
    this.onRedraw = this.onSaved = null;
    this.save();
  }
}

export async function openDraft(kind, id) {
  const waiting = drafts.get(keyOf(kind, id));
  await waiting?.save();
  return waiting?.unsaved ? waiting : new Draft(await get("record", { kind, id }));
}

export function unsavedDrafts() {
  return [...drafts.values()].filter((draft) => draft.unsaved);
}

export function saveAll() {
  return Promise.all(unsavedDrafts().map((draft) => draft.save()));
}

// Write what was typed while the server was away, in this page or in an earlier one.
export function resumeDrafts() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(prefix()) && !drafts.has(key) && !state.readOnly) {
      const { record, typed } = JSON.parse(localStorage.getItem(key));
      new Draft(record, typed);
    }
  }
  saveAll();
}

// What could not be written may be now, if another program has mended its file.
export function retryDrafts() {
  for (const draft of unsavedDrafts()) if (draft.problem) draft.save();
}

addEventListener("beforeunload", (event) => {
  if (unsavedDrafts().some((draft) => !localStorage.getItem(draft.key))) event.preventDefault();
});

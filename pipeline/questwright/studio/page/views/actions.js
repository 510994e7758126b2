// Adding, copying, renaming and deleting a record, each after a question.

import { get, post } from "../core/api.js";
import { ask, toast } from "../core/dialogs.js";
import { button, h, labelled } from "../core/dom.js";
import { saveAll } from "../core/draft.js";
import { go, recordLink, stay } from "../core/router.js";
import { kindNamed, state } from "../core/state.js";
import { asId, asWords, counted } from "../core/words.js";
import { blank } from "../form/blanks.js";

const NAME_KEYS = ["name", "title"];

// A name, and an id that follows it until the id is typed.
function naming(hasName, name = "") {
  let follows = true;
  const id = h("input", { required: true, value: asId(name), spellcheck: "false", oninput: () => (follows = false) });
  const words = h("input", { required: true, value: name, oninput: () => follows && (id.value = asId(words.value)) });
  const advice = h("p.advice", {}, "The id is how other records refer to this one. Players never see it.");
  return { body: [hasName && labelled("Name", words), labelled("Id", id), advice], id, words };
}

const nameKeyIn = (keys) => keys.find((key) => NAME_KEYS.includes(key.toLowerCase()));

export async function askToAdd(kind) {
  const { noun } = kindNamed(kind);
  const fields = await get("form", { kind });
  const nameKey = nameKeyIn(fields[0].members.map((member) => member.key));
  const { body, id, words } = naming(nameKey);
  async function act() {
    const value = { ...(nameKey && { [nameKey]: words.value.trim() }), ...blank(fields, { ...fields[0], types: ["object"] }) };
    const added = await post("add", { kind, id: id.value.trim(), value });
    go(recordLink(kind, added.id));
  }
  ask({ title: `New ${noun}`, body, verb: "Add", act });
}

export function recordActions(draft) {
  const { kind, inherited, locked } = draft.record;
  if (state.readOnly || kind === "pack.yaml") return null;
  const withReferrers = (question) => async () => {
    await saveAll();
    const { id } = draft.record;
    get("referrers", { kind, id }).then((found) => question(draft.record, found), (refusal) => toast(refusal.message));
  };
  const override = () => post("override", { kind, id: draft.record.id }).catch((refusal) => toast(refusal.message));
  return h(
    "div.actions",
    {},
    inherited && button("Make my own version", override),
    (inherited || !locked) && button("Copy", withReferrers(askToCopy)),
    !locked && [button("Rename", withReferrers(askToRename)), button("Delete", withReferrers(askToDelete))],
  );
}

export function referrerList(referrers) {
  if (!referrers.length) return h("p", {}, "Nothing refers to it.");
  const rows = referrers.map(({ kind, id, name, part }) => {
    const link = h("a", { href: recordLink(kind, id, part), onclick: () => link.closest("dialog").close() }, part ? `${name}, ${part}` : name);
    return h("li", {}, link, h("small", {}, kindNamed(kind)?.noun ?? ""));
  });
  return [h("p", {}, `It is referred to in ${counted(rows.length, "place")}:`), h("ul.referrers", {}, rows)];
}

function belongingsBox(verb, belongings, checked) {
  const box = h("input", { type: "checkbox", checked });
  const byKind = [...Map.groupBy(belongings, (each) => each.kind)];
  const listed = byKind.map(([kind, { length }]) => counted(length, kindNamed(kind).noun, asWords(kind).toLowerCase()));
  return { box, row: belongings.length > 0 && h("label.tick", {}, box, `${verb} what belongs to it too: ${listed.join(", ")}`) };
}

function askToCopy({ kind, id: old, name, value }, { belongings }) {
  const hasName = nameKeyIn(Object.keys(value));
  const { body, id, words } = naming(hasName, `${name} copy`);
  const { box, row } = belongingsBox("Copy", belongings, true);
  async function act() {
    const fields = { kind, id: old, new: id.value.trim(), name: hasName ? words.value.trim() : "", belongings: box.checked };
    go(recordLink(kind, (await post("copy", fields)).id));
  }
  ask({ title: `Copy ${name}`, body: [body, row], verb: "Copy", act });
}

function askToRename({ kind, id: old, name }, { referrers }) {
  const id = h("input", { required: true, value: old, spellcheck: "false" });
  async function act() {
    await post("rename", { kind, id: old, new: id.value.trim() });
    stay(recordLink(kind, id.value.trim()));
  }
  const advice = h("p.advice", {}, "Every reference follows the new id. To change the printed name, use the form.");
  ask({ title: `Rename ${name}`, body: [labelled("Id", id), advice, referrerList(referrers)], verb: "Rename", act });
}

function askToDelete({ kind, id, name }, { referrers, belongings }) {
  const { box, row } = belongingsBox("Delete", belongings, false);
  async function act() {
    await post("delete", { kind, id, belongings: box.checked });
    go("#/write");
    toast(`Deleted ${name}. Undo brings it back`);
  }
  ask({ title: `Delete ${name}?`, body: [referrerList(referrers), row], verb: "Delete", danger: true, act });
}

// Adding, copying, renaming and deleting a record, each after a question.

import { get, post } from "../core/api.js";
import { ask, tell, toast } from "../core/dialogs.js";
import { button, h, labelled, select } from "../core/dom.js";
import { saveAll } from "../core/draft.js";
import { go, recordLink, stay } from "../core/router.js";
import { kindNamed, nameOf, state } from "../core/state.js";
import { asWords, counted } from "../core/words.js";
import { blank } from "../form/blanks.js";
import { optionsOf } from "../form/scalars.js";
import { nameKeyIn, naming } from "./naming.js";

// A button that adds a record, if one can be added. `ownerId` is that of the record that it will belong to.
export function addButton({ kind, noun, canAdd }, look, ownerId) {
  const onclick = () => get("form", { kind }).then((fields) => askToAdd(kindNamed(kind), fields, ownerId), (refusal) => toast(refusal.message));
  return canAdd && !state.readOnly && button(`+ New ${noun}`, onclick, { class: look });
}

function askToAdd({ kind, noun, description, owner, records }, fields, ownerId) {
  const wanted = fields[0].members.filter((member) => member.required || member.usual || !owner);
  const nameKey = nameKeyIn(wanted.map((member) => member.key));
  const named = naming(kind, nameKey);
  const takesItsId = owner?.key === "id";
  const owners = owner ? optionsOf({ ref: [owner.kind] }).filter(([id]) => !(takesItsId && records.some((each) => each.id === id))) : [];
  const suggest = () => nameKey || named.suggest(ownerMenu.value && `${ownerMenu.value} ${noun}`);
  const chosen = ownerId ?? (owners.length === 1 ? owners[0][0] : "");
  const ownerMenu = select([["", "Choose…"], ...owners], { required: true, value: chosen, onchange: suggest });
  suggest();

  async function act() {
    const value = { ...(nameKey && { [nameKey]: named.name() }), ...blank(fields, { ...fields[0], types: ["object"] }) };
    if (owners.length && !takesItsId) value[owner.key] = ownerMenu.value;
    const added = await post("add", { kind, id: takesItsId ? ownerMenu.value : named.id(), value });
    go(recordLink(kind, added.id));
  }
  const ownerNoun = owner && kindNamed(owner.kind).noun;
  if (takesItsId && !owners.length) return tell(`New ${noun}`, h("p", {}, `Each ${ownerNoun} has one already. Add the ${ownerNoun} first.`));
  const about = h("p.advice", {}, description, records.length > 0 && " To start from one that works, open it and press Copy.");
  const body = [about, owners.length > 0 && !ownerId && labelled(asWords(ownerNoun), ownerMenu), !takesItsId && named.body];
  ask({ title: `New ${noun}${ownerId ? ` for ${nameOf(owner.kind, ownerId)}` : ""}`, body, verb: "Add", act });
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
  const named = naming(kind, nameKeyIn(Object.keys(value)), `${name} copy`);
  const { box, row } = belongingsBox("Copy", belongings, true);
  async function act() {
    const fields = { kind, id: old, new: named.id(), name: named.name(), belongings: box.checked };
    go(recordLink(kind, (await post("copy", fields)).id));
  }
  ask({ title: `Copy ${name}`, body: [named.body, row], verb: "Copy", act });
}

function askToRename({ kind, id: old, name }, { referrers }) {
  const isName = old === name;
  const id = h("input", { required: true, value: old, spellcheck: "false" });
  async function act() {
    await post("rename", { kind, id: old, new: id.value.trim() });
    stay(recordLink(kind, id.value.trim()));
  }
  const advice = h("p.advice", {}, isName ? "Every reference follows." : "Every reference follows the new id. To change the printed name, use the form.");
  ask({ title: `Rename ${name}`, body: [labelled(isName ? "Name" : "Id", id), advice, referrerList(referrers)], verb: "Rename", act });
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

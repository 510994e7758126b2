// Adding, linking, renumbering and deleting the entries of an adventure's draft.

import { get, post } from "../core/api.js";
import { ask, tell } from "../core/dialogs.js";
import { h, labelled, select } from "../core/dom.js";
import { currentRoute, go, recordLink, stay } from "../core/router.js";
import { isObject } from "../core/values.js";
import { blank } from "../form/blanks.js";
import { referrerList } from "./actions.js";

const ALWAYS_SHOWN = ["story", "options", "prompt"];

export class Entries {
  #takesSentences = false;

  constructor(draft, fields, { list, number, noun }) {
    const listField = fields[fields[0].members.find((member) => member.key === list).field];
    Object.assign(this, { draft, fields, list, noun, key: number, field: fields[listField.item] });
    const options = this.field.members.find((member) => member.key === "options");
    const optionMembers = fields[fields[options?.field]?.item]?.members ?? [];
    const rules = optionMembers.find((member) => member.key === "do");
    this.canJoin = Boolean(rules);
    this.#takesSentences = Boolean(rules && fields[rules.field].rules);
    for (const member of [...this.field.members, ...optionMembers]) member.usual ||= ALWAYS_SHOWN.includes(member.key);
  }

  get #written() {
    const written = this.draft.at([this.list]);
    return Array.isArray(written) ? written : [];
  }

  get all() {
    return this.#written.filter((entry) => isObject(entry) && Number.isInteger(entry[this.key]));
  }

  indexOf(number) {
    return number === null ? -1 : this.#written.findIndex((entry) => entry?.[this.key] === number);
  }

  // With no number, take the first after all that are written or linked to.
  add(number) {
    const used = [...this.all.map((entry) => entry[this.key]), ...this.draft.record.story.links.map((link) => link.to)];
    number ??= Math.max(0, ...used) + 1;
    this.draft.put([this.list], [...this.#written, { ...blank(this.fields, this.field), [this.key]: number }]);
    return number;
  }

  // Give an entry an option that leads to another, or to a new one. Gives the steps to its prompt.
  join(from, to) {
    const number = to ?? this.add();
    const option = { do: this.#takesSentences ? `Go to entry ${number}.` : [{ goto: number }] };
    const steps = [this.list, this.indexOf(from), "options"];
    const options = [...(this.draft.at(steps) ?? []), option];
    this.draft.put(steps, options);
    return [...steps, options.length - 1, "prompt"];
  }

  async askToDelete(number) {
    await this.draft.save();
    const { kind, id } = this.draft.record;
    const { referrers } = await get("referrers", { kind, id, part: number });
    const act = () => {
      this.draft.put([this.list], this.#written.toSpliced(this.indexOf(number), 1));
      go(recordLink(kind, id));
    };
    ask({ title: `Delete ${this.noun} ${number}?`, body: referrerList(referrers), verb: "Delete", danger: true, act });
  }

  askToMove(old) {
    const box = h("input", { type: "number", min: 0, required: true, value: old });
    const advice = h("p.advice", {}, `Every link follows. If another ${this.noun} has the number, the two swap.`);
    const act = () => this.#renumber({ how: "move", old, new: Number(box.value) });
    ask({ title: `Renumber ${this.noun} ${old}`, body: [labelled("New number", box), advice], verb: "Renumber", act });
  }

  askToRenumber() {
    const how = select([["shuffle", "Shuffle, so that readers cannot look ahead"], ["compact", "Close the gaps"]], {});
    const advice = h("p.advice", {}, "Every link follows. A shuffle leaves the first entry and the starts as they are.");
    const act = () => this.#renumber({ how: how.value, seed: Date.now() });
    ask({ title: "Renumber all", body: [labelled("How", how), advice], verb: "Renumber", act });
  }

  async #renumber(fields) {
    await this.draft.save();
    const { kind, id } = this.draft.record;
    const { moves, mentions } = await post("renumber", { id, ...fields });
    await this.draft.reload();
    const selected = currentRoute().parts[2];
    if (selected in moves) stay(recordLink(kind, id, moves[selected]));
    if (!mentions.length) return;
    const rows = mentions.map((each) => h("li", {}, `“${each.words}”`, h("small", {}, `${each.old} is now ${each.new}`)));
    const advice = h("p", {}, "These texts hold an old number. If one means an entry, change it.");
    setTimeout(() => tell("Read these again", advice, h("ul.referrers", {}, rows)));
  }
}

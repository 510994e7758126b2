// A form for some value of a draft, made from the fields that the server describes.

import { fill, h, keepingFocus } from "../core/dom.js";
import { gameLink } from "../core/router.js";
import { faultsAt, state } from "../core/state.js";
import { asSentence, asWords } from "../core/words.js";
import { control } from "./controls.js";

export class Form {
  element = h("fieldset.form");
  help = h("p.help", { "aria-hidden": "true" });
  // Optional fields that have been asked for, and other choices that outlive a redraw.
  memory = new Map();
  #shownFaults = "";

  // `place()` gives the `steps` and the `field` to show, and the keys to `omit`.
  constructor(draft, fields, place) {
    Object.assign(this, { draft, fields, place });
    if (!draft.record.locked && !state.readOnly) this.help.textContent = "Each change is saved as you make it.";
    this.element.addEventListener("focusin", ({ target }) => {
      this.help.textContent = target.closest("[data-help]")?.dataset.help ?? "";
    });
  }

  idFor(steps, role = "") {
    return `field${JSON.stringify(steps)}${role}`.replaceAll(" ", "_");
  }

  // Give the control of a field, and those in it. Widgets call this, so none imports another.
  control(field, steps, about = {}) {
    return control(this, field, steps, about);
  }

  put(steps, value, how) {
    this.draft.put(steps, value, how);
  }

  // Change the form's shape, and move the focus to some steps.
  reshape(steps, value, focusAt) {
    this.put(steps, value);
    this.draw();
    if (focusAt) this.focus(focusAt);
  }

  draw() {
    const { steps, field, omit } = this.place();
    this.element.disabled = Boolean(this.draft.record.locked) || state.readOnly;
    keepingFocus(this.element, () => {
      fill(this.element, this.holder(steps, field, this.control(field, steps, { omit, required: true })));
    });
    this.#shownFaults = "";
    this.showFaults();
  }

  // The element that stands for a value, and shows its faults.
  holder(steps, field, ...content) {
    return h("div.field", { "data-steps": JSON.stringify(steps), "data-help": field.description }, content);
  }

  #nearest(steps) {
    const holders = new Map([...this.element.querySelectorAll("[data-steps]")].map((e) => [e.dataset.steps, e]));
    for (let end = steps.length; end >= 0; end--) {
      const holder = holders.get(JSON.stringify(steps.slice(0, end)));
      if (holder) return holder;
    }
    return null;
  }

  focus(steps) {
    const holder = this.#nearest(steps);
    (holder?.querySelector("input, textarea, select") ?? holder?.querySelector("button"))?.focus();
    holder?.scrollIntoView({ block: "nearest" });
  }

  showFaults() {
    const { kind, id } = this.draft.record;
    const { omit = [], steps } = this.place();
    // The faults of an adventure's entries are shown with each entry, and not with the whole.
    const isElsewhere = ({ at }) => !steps.length && at.length > 3 && omit.includes(at[2]);
    const faults = faultsAt(kind, id).filter((fault) => !isElsewhere(fault));
    if (JSON.stringify(faults) === this.#shownFaults) return;
    this.#shownFaults = JSON.stringify(faults);
    for (const old of this.element.querySelectorAll(".fault")) old.remove();
    for (const old of this.element.querySelectorAll("[aria-invalid]")) old.ariaInvalid = null;
    for (const fault of faults.flatMap(byMissingField)) {
      const holder = this.#nearest(fault.at.slice(2));
      const own = holder?.querySelector(":scope > :is(input, textarea, select), :scope > .rules > textarea");
      if (own) own.ariaInvalid = "true";
      if (holder === this.element.firstChild) holder.prepend(faultNote(fault));
      else holder?.append(faultNote(fault));
    }
  }
}

// A file has no place for a field that is missing, but a form has.
export function byMissingField(fault) {
  const needed = fault.check === "schema" && / needs ((?:"[^"]+"(?:, | and )?)+)$/.exec(fault.message);
  if (!needed) return [fault];
  const keys = [...needed[1].matchAll(/"([^"]+)"/g)].map(([, key]) => key);
  return keys.map((key) => ({ ...fault, at: [...fault.at, key], message: `${asWords(key)} is needed`, hint: null }));
}

export function faultNote(fault) {
  return h(
    `p.fault.${fault.severity}`,
    {},
    asSentence(fault.message),
    fault.hint && h("span", {}, " ", /^[a-z-]+:/.test(fault.hint) ? fault.hint : asSentence(fault.hint)),
    fault.game && [" ", h("a", { href: gameLink(fault.game) }, "Play the path to it")],
  );
}

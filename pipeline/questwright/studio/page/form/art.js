// A picture, dropped in or chosen from the disk.

import { address, post } from "../core/api.js";
import { toast } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { attributesFor } from "./scalars.js";

export async function putArt(form, steps, file) {
  if (!file || form.element.disabled) return;
  try {
    const { path } = await post("upload", file, { name: file.name });
    form.reshape(steps, path);
  } catch (refusal) {
    toast(refusal.message);
  }
}

export function takeDrops(element, onFile) {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    element.classList.remove("dropping");
    onFile(event.dataTransfer.files[0]);
  });
}

export function artControl(form, field, steps, about) {
  const path = form.draft.at(steps);
  const chooser = h("input", {
    ...attributesFor(form, steps, about),
    type: "file",
    accept: ".png,.jpg,.jpeg,.svg",
    onchange: ({ target }) => putArt(form, steps, target.files[0]),
  });
  const zone = h(
    "div.art",
    {},
    path && h("img", { src: address("art", { path, pack: form.draft.record.pack }), alt: "" }),
    h("label", {}, path ?? "Drop a picture here, or choose one", chooser),
    path && button("Remove", () => form.reshape(steps, undefined, steps), { class: "quiet" }),
  );
  takeDrops(zone, (file) => putArt(form, steps, file));
  return zone;
}

// A picture that misses its target must not take the page's place.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

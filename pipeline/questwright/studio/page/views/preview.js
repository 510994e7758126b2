// The card or the page that a record prints as.

import { address, get, latestOnly, oneAtATime } from "../core/api.js";
import { button, empty, fill, h } from "../core/dom.js";
import { keepPlaceInFrame } from "../core/places.js";
import { state } from "../core/state.js";
import { enlarge } from "./cards.js";

export function previewPane() {
  const note = h("p.stale", { hidden: true }, "As it last printed. Mend the errors to see it change.");
  const holder = h("div.printed", {}, empty("Printing…"));
  const frame = h("iframe", { title: "The page", sandbox: "allow-same-origin" });
  let [wanted, page] = [{}, {}];

  keepPlaceInFrame(frame, () => `page ${wanted.kind} ${wanted.id} ${wanted.part}`, (inside) => {
    const named = [...inside.document.querySelectorAll("main :is(h2, h3, h4, b, td, dt, li)")];
    const target = inside.document.getElementById(page.anchor) ?? named.find((each) => each.textContent.trim() === wanted.name);
    if (target && !page.alone) inside.scrollTo(0, target.getBoundingClientRect().top - 60);
  });
  frame.addEventListener("load", () => frame.contentDocument.addEventListener("click", (event) => event.preventDefault()));

  // The old card stays until the new one has loaded, so nothing flickers.
  async function load() {
    const { kind, id, part } = wanted;
    const found = await get("preview", { kind, id, part });
    const images = found.sides?.map((side) => {
      const src = address("card.png", { ...found.card, side, edition: found.edition });
      return h("img", { src, alt: `The ${side} of ${found.card.name}` });
    });
    await Promise.allSettled(images?.map((image) => image.decode()) ?? []);
    return { ...found, images: images?.every((image) => image.naturalWidth) && images, of: String([kind, id, part]) };
  }

  function draw(found = {}, refusal) {
    // Half-way through a change a record may not print. What it last printed as is more use than nothing.
    const keepsOld = !found.images && !found.page && state.stale && found.of === page.of && Boolean(page.images || page.page);
    note.hidden = !found.stale && !keepsOld;
    if (keepsOld) return;
    if (found.images) {
      const open = () => enlarge({ ...found.card, back: found.images.length > 1 });
      fill(holder, found.images.map((image) => button(image, open, { class: "card", title: "Enlarge" })));
    } else if (found.page) {
      const trimmed = `<style>.top, footer${found.alone ? ", .title" : ""} { display: none } body { background: #fffdf8; font-size: .9rem }
        .page { margin: 0; padding: .5rem 1.2rem; box-shadow: none }</style>`;
      if (found.page !== page.page) frame.srcdoc = found.page + trimmed;
      if (!frame.isConnected) fill(holder, frame);
    } else {
      const reason = state.stale && wanted.kind !== "pack.yaml" ? "It will be shown here once the errors are mended." : "This has no card or page of its own.";
      fill(holder, empty(refusal?.message ?? reason));
    }
    page = found;
  }
  const refresh = oneAtATime(latestOnly(load, draw));

  return {
    element: h("aside.preview", { "aria-label": "As printed" }, note, holder),
    show({ kind, id, name }, part) {
      wanted = { kind, id, name, part };
      refresh();
    },
  };
}

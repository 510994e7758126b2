// Every card, to search and to enlarge. Only those in view are drawn.

import { address, get, latestOnly } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { button, empty, fill, h, select } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { go, link, recordLink, stay } from "../core/router.js";
import { state } from "../core/state.js";
import { asWords, counted, folded } from "../core/words.js";
import { downloadButton } from "./downloads.js";

const PIXELS_PER_MM = 3.1;

const imageOf = ({ kind, record }, side, size) => address("card.png", { kind, record, side, size, edition: state.edition });

export function enlarge(card) {
  const sides = card.back ? ["face", "back"] : ["face"];
  const images = sides.map((side) => h("img", { src: imageOf(card, side, "large"), alt: `The ${side} of ${card.name}` }));
  const edit = card.at?.length > 1 && h("a.button", { href: recordLink(...card.at, card.record.slice(card.at[1].length + 1)) }, "Edit");
  const tools = h("footer", {}, h("h2", {}, card.name), edit, button("Close", () => dialog.close(), { autofocus: true }));
  const dialog = openDialog(card.name, h("div.sides", {}, images), tools);
  dialog.classList.add("enlarged");
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  return dialog;
}

export function cardsView() {
  const gallery = h("div.gallery");
  const restorePlace = keepPlace(gallery, () => "cards");
  const [kinds, count] = [h("span"), h("span.count", { role: "status" })];
  let [cards, query, matching, dialog, drawn] = [null, {}, new Set(), null, ""];
  const change = (changes) => link(["cards"], { ...query, ...changes });

  const sight = new IntersectionObserver(
    (seen) => {
      for (const { target, isIntersecting } of seen) if (isIntersecting && target.src !== target.wanted) target.src = target.wanted;
    },
    { root: gallery, rootMargin: "150px" },
  );

  function drawImages() {
    for (const image of gallery.querySelectorAll("img")) {
      image.wanted = new URL(imageOf(image.card, image.dataset.side, "small"), location).href;
      sight.unobserve(image);
      sight.observe(image);
    }
  }

  function tile(card) {
    const [width, height] = card.size.map((length) => Math.round(length * PIXELS_PER_MM));
    const image = h("img", { width, height, alt: "", onload: () => image.classList.add("drawn"), "data-side": query.backs && card.back ? "back" : "face" });
    image.card = card;
    return h("a", { href: change({ open: `${card.kind}/${card.record}` }), style: `width: ${width}px` }, image, h("span", {}, card.name));
  }

  function draw() {
    if (!cards) return;
    const words = folded(query.q ?? "").split(/\s+/);
    const isNamed = (card) => words.every((word) => folded(`${card.name} ${card.record} ${card.kind}`).includes(word));
    const shown = cards.filter((card) => (!query.kind || card.kind === query.kind) && (isNamed(card) || matching.has(`${card.kind}/${card.record}`)));
    const now = JSON.stringify([shown, query.backs, query.q, query.kind]);
    if (now !== drawn) {
      const groups = [...Map.groupBy(shown, (card) => card.kind)].map(([kind, own]) => [h("h2", {}, asWords(kind)), h("div", {}, own.map(tile))]);
      sight.disconnect();
      fill(gallery, shown.length ? groups : empty(cards.length ? "No card has those words." : "This pack has no cards."));
      restorePlace();
    }
    drawn = now;
    count.textContent = counted(shown.length, "design");
    drawImages();
    showEnlarged();
  }

  function showEnlarged() {
    const card = cards.find(({ kind, record }) => `${kind}/${record}` === query.open);
    if (dialog?.shows === query.open) return;
    closeEnlarged();
    dialog = card && Object.assign(enlarge(card), { shows: query.open, onclose: () => go(change({ open: "" })) });
  }

  function closeEnlarged() {
    if (dialog) Object.assign(dialog, { onclose: null }).close();
    dialog = null;
  }

  const search = latestOnly(
    () => (query.q ? get("search", { words: query.q, most: 5000 }) : []),
    (found = []) => {
      matching = new Set(found.map(({ kind, id, part }) => [kind, id, part].filter((each) => each !== null).join("/")));
      draw();
    },
  );
  const load = latestOnly(
    () => get("cards"),
    (found = []) => {
      cards = found;
      const options = [["", "Every kind"], ...[...new Set(cards.map((card) => card.kind))].map((kind) => [kind, asWords(kind)])];
      fill(kinds, select(options, { "aria-label": "Kind", value: query.kind ?? "", onchange: ({ target }) => stay(change({ kind: target.value })) }));
      search();
    },
  );

  const box = h("input", { type: "search", placeholder: "Search the cards  /", "aria-label": "Search the cards", oninput: () => stay(change({ q: box.value })) });
  const backs = h("input", { type: "checkbox", onchange: () => stay(change({ backs: backs.checked ? "yes" : "" })) });
  const tools = h("div.toolbar", {}, box, kinds, h("label.tick", {}, backs, "Backs"), count, downloadButton("Download the cards", { what: "cards" }));
  load();
  return {
    element: h("div.cards", {}, tools, gallery),
    show(route) {
      query = route.query;
      if (document.activeElement !== box) box.value = query.q ?? "";
      if (kinds.firstChild) kinds.firstChild.value = query.kind ?? "";
      backs.checked = Boolean(query.backs);
      search();
    },
    onEdition: load,
    leave: closeEnlarged,
  };
}

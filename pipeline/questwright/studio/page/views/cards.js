// Every card, to search and to enlarge. Only those in view are drawn.

import { address, get, latestOnly } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { button, empty, fill, h, select } from "../core/dom.js";
import { keepPlace } from "../core/places.js";
import { go, link, recordLink, stay } from "../core/router.js";
import { kindNamed, state, titleOf } from "../core/state.js";
import { asWords, counted, folded } from "../core/words.js";
import { downloadButton } from "./downloads.js";

const PIXELS_PER_MM = 3.1;
const BACKS = [
  ["long", "On the other side, flipped on the long edge"],
  ["short", "On the other side, flipped on the short edge"],
  ["fold", "Beside the faces, to fold and glue"],
  ["none", "No backs"],
];

const isInherited = ({ at }) => Boolean(kindNamed(at[0])?.records.find((record) => record.id === at[1])?.from);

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
  const [filters, count] = [h("span.actions"), h("span.count", { role: "status" })];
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
    const shown = cards.filter((card) => ["kind", "group"].every((key) => !query[key] || card[key] === query[key]) && (isNamed(card) || matching.has(`${card.kind}/${card.record}`)));
    const now = JSON.stringify([shown, query.backs, query.q, query.kind, query.group]);
    if (now !== drawn) {
      const groups = [...Map.groupBy(shown, (card) => card.kind)].map(([kind, own]) => [h("h2", {}, asWords(kind)), h("div", {}, own.map(tile))]);
      sight.disconnect();
      fill(gallery, shown.length ? groups : empty(cards.length ? "No card fits that search." : state.stale ? "Mend the errors to see the cards." : "This pack has no cards."));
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
      tools.hidden = !found.length;
      const inherited = new Set(found.filter(isInherited));
      cards = found.toSorted((one, other) => inherited.has(one) - inherited.has(other));
      fill(filters, filterMenus().map(([key, label, menu]) => Object.assign(menu, { name: key, ariaLabel: label, onchange: () => stay(change({ [key]: menu.value })) })));
      search();
    },
  );

  function filterMenus() {
    const menu = (key, label, any, inWords) => {
      const values = [...new Set((cards ?? []).map((card) => card[key]).filter(Boolean))];
      return values.length > 0 && [key, label, select([["", any], ...values.map((each) => [each, inWords(each)])], { value: query[key] ?? "" })];
    };
    return [menu("kind", "Kind", "Every kind", asWords), menu("group", "Group", "Every group", titleOf)].filter(Boolean);
  }

  const box = h("input", { type: "search", placeholder: "Search the cards  /", "aria-label": "Search the cards", oninput: () => stay(change({ q: box.value })) });
  const backs = h("input", { type: "checkbox", onchange: () => stay(change({ backs: backs.checked ? "yes" : "" })) });
  const questions = () => [...filterMenus(), ["backs", "Backs", select(BACKS, {})]];
  const download = downloadButton("Download the cards", { what: "cards" }, { questions });
  const tools = h("div.toolbar", {}, box, filters, h("label.tick", {}, backs, "Backs"), count, download);
  load();
  return {
    element: h("div.cards", {}, tools, gallery),
    show(route) {
      query = route.query;
      if (document.activeElement !== box) box.value = query.q ?? "";
      for (const menu of filters.children) menu.value = query[menu.name] ?? "";
      backs.checked = Boolean(query.backs);
      search();
    },
    onEdition: load,
    leave: closeEnlarged,
  };
}

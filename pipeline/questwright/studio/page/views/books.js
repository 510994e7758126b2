// The pack's books and sheets, as they print.

import { get, latestOnly } from "../core/api.js";
import { empty, fill, h } from "../core/dom.js";
import { forgetPlace, keepPlaceInFrame } from "../core/places.js";
import { go, link } from "../core/router.js";
import { state } from "../core/state.js";
import { downloadButton } from "./downloads.js";

export function booksView() {
  const [list, tools, holder] = [h("div.shelves"), h("div.toolbar"), h("div.reading")];
  const frame = h("iframe", { title: "The sheet" });
  let [sheets, wanted, anchor, loaded] = [null, "", "", ""];
  const current = () => sheets.find((sheet) => sheet.id === wanted) ?? sheets[0];

  frame.addEventListener("load", () => {
    frame.contentDocument.querySelector(".top")?.remove();
    frame.contentDocument.addEventListener("click", followLink);
  });
  keepPlaceInFrame(frame, () => `sheet ${current()?.id}`, (page) => page.document.getElementById(anchor)?.scrollIntoView());

  // A link to another sheet changes the studio's own address.
  function followLink(event) {
    const target = event.target.closest("a");
    if (!target || target.pathname === frame.contentWindow.location.pathname) return;
    event.preventDefault();
    const id = decodeURIComponent(target.pathname.split("/").at(-1).replace(/\.html$/, ""));
    forgetPlace(`sheet ${id}`);
    go(link(["books", id], { at: decodeURIComponent(target.hash.slice(1)) }));
  }

  function draw() {
    if (!sheets) return;
    const sheet = current();
    const row = ({ id, title }) => h("a", { href: link(["books", id]), "aria-current": id === sheet.id && "page" }, title);
    fill(list, [...Map.groupBy(sheets, (each) => each.group)].map(([group, own]) => [group && h("h2", {}, group), own.map(row)]));
    if (!sheet) return fill(holder, empty(state.stale ? "Mend the errors to see the books." : "This pack has no sheets."));
    fill(
      tools,
      h("span.count", {}, state.stale ? "As it last printed. Mend the errors to see it change." : sheet.title),
      downloadButton("Download this as a PDF", { what: "sheet", id: sheet.id }),
      downloadButton("Download all", { what: "sheets" }, { look: "" }),
    );
    if (!frame.isConnected) fill(holder, frame);
    const source = `/sheets/${encodeURIComponent(sheet.id)}.html?${state.run}-${state.editions.sheets}`;
    if (source !== loaded) frame.contentWindow.location.replace((loaded = source));
  }

  const load = latestOnly(
    () => get("sheets"),
    (found = []) => ((sheets = found), draw()),
  );
  load();
  return {
    element: h("div.write", {}, h("nav.library", { "aria-label": "Sheets" }, list), h("div.cards", {}, tools, holder)),
    show({ parts, query }) {
      [wanted, anchor] = [parts[0], query.at ?? ""];
      draw();
    },
    onEdition: load,
  };
}

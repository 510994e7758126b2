// Starts the page, and shows the view that the address names.

import { resumeDrafts, retryDrafts } from "./core/draft.js";
import { showHeader } from "./core/header.js";
import { showNotices } from "./core/notices.js";
import { currentRoute } from "./core/router.js";
import { follow, onState, state } from "./core/state.js";
import { balanceView } from "./views/balance.js";
import { booksView } from "./views/books.js";
import { cardsView } from "./views/cards.js";
import { playView } from "./views/play.js";
import { problemsView } from "./views/problems.js";
import { startView } from "./views/start.js";
import { writeView } from "./views/write.js";

const VIEWS = {
  write: writeView,
  cards: cardsView,
  books: booksView,
  play: playView,
  balance: balanceView,
  problems: problemsView,
};

// A view is made once for each visit. It has `element` and `show(route)`, and may have `leave()`,
// `onEdition()` for when the pack has changed, and `onNews()` for when anything has.
let view = null;
let maker = null;

function showRoute() {
  const route = currentRoute();
  const wanted = state.open ? (VIEWS[route.section] ?? writeView) : startView;
  if (wanted !== maker) {
    view?.leave?.();
    maker = wanted;
    view = wanted();
    document.getElementById("view").replaceChildren(view.element);
  }
  view.show(route);
  showHeader();
}

onState(({ isNewEdition, isNewRun }) => {
  if (isNewRun && state.open) resumeDrafts();
  else if (isNewEdition) retryDrafts();
  if (!view || (maker === startView) === state.open) showRoute();
  else if (isNewEdition) view.onEdition?.();
  view.onNews?.();
  showHeader();
  showNotices();
});
addEventListener("hashchange", () => view && showRoute());
follow();

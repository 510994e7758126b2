"use strict";

const byId = (id) => document.getElementById(id);
const editions = {};

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    // A second click goes back to the index.
    const view = button.dataset.view;
    if (view in editions && !byId(view).hidden) byId(view).src = `${view}/index.html`;
    for (const each of document.querySelectorAll("button")) {
      each.setAttribute("aria-pressed", each === button);
      byId(each.dataset.view).hidden = each !== button;
    }
  });
}

// Stay on the page that is open, at the same place, for as long as the pack has that page.
async function refresh(view) {
  const frame = byId(view);
  const page = frame.contentDocument && frame.contentWindow;
  if (page && page.location.pathname.startsWith(`/${view}/`) && (await fetch(page.location.pathname)).ok) {
    const { scrollX, scrollY } = page;
    frame.addEventListener("load", () => frame.contentWindow.scrollTo(scrollX, scrollY), { once: true });
    page.location.reload();
  } else {
    frame.src = `${view}/index.html`;
  }
}

function show(state) {
  const found = state.failure ? [{ severity: "error", text: state.failure }] : [];
  byId("diagnostics").replaceChildren(
    ...found.concat(state.diagnostics).map(({ severity, text }) =>
      Object.assign(document.createElement("pre"), { className: severity, textContent: text }),
    ),
  );
  const older = "sheets" in state.editions ? "Showing the last good version." : "Mend them to see a preview.";
  const note = state.stale ? older : state.busy ? "Printing…" : "Up to date.";
  byId("status").textContent = `${state.tally}. ${note}`;
  byId("name").textContent = state.name;
  document.title = `${state.name} · Questwright`;
  document.body.classList.toggle("stale", state.stale);
  for (const [view, edition] of Object.entries(state.editions)) {
    if (editions[view] !== edition) {
      editions[view] = edition;
      refresh(view);
    }
  }
}

async function follow() {
  let version = "";
  for (;;) {
    try {
      const state = await (await fetch(`state.json?${version}`)).json();
      if (state.version !== version) show(state);
      version = state.version;
    } catch {
      byId("status").textContent = "Not connected. Run questwright serve again.";
      version = "";
      for (const view in editions) delete editions[view];
      await new Promise((done) => setTimeout(done, 1000));
    }
  }
}

follow();
